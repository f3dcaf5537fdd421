import type { Language } from '@gangway/shared/domain';

/** In English, as the office is. */
export function languageName(language: Language): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
}
