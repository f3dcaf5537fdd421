import { currentLanguage, type Language } from '@gangway/shared/domain';

/** For Stripe and for lists, where the portal's English is British. */
export function pageLocale(): Exclude<Language, 'en'> | 'en-GB' {
  const language = currentLanguage();
  return language === 'en' ? 'en-GB' : language;
}
