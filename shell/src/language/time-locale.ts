import { currentLanguage } from '@gangway/shared/domain';

/** The portal's English is British, with a clock of 24 hours. */
export function timeLocale(): string {
  return currentLanguage() === 'en' ? 'en-GB' : currentLanguage();
}
