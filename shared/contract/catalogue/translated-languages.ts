import { LANGUAGE_CODES, type Language } from '../../domain';

/** English readers get the operator's default texts, so only the others take a translation. */
export const TRANSLATED_LANGUAGES: Language[] = /* @__PURE__ */ LANGUAGE_CODES.filter(
  (code) => code !== 'en',
);
