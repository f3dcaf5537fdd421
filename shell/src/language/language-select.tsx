import { LANGUAGES, LANGUAGE_CODES, t, type Language } from '@gangway/shared/domain';
import type { ReactNode } from 'react';
import { showLanguage, usePageLanguage } from './page-language';

export function LanguageSelect(): ReactNode {
  const { language } = usePageLanguage();
  return (
    <select
      aria-label={t('Language')}
      value={language}
      onChange={({ target }) => void showLanguage(target.value as Language)}
    >
      {LANGUAGE_CODES.map((code) => (
        <option key={code} value={code} lang={code}>
          {LANGUAGES[code]}
        </option>
      ))}
    </select>
  );
}
