/** Each by its own name. Another needs a line here, and its files from `npm run words`. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = /* @__PURE__ */ Object.keys(LANGUAGES) as Language[];

/** The first of these tags that the portal speaks. `de-CH` counts as `de`. */
export function languageAmong(tags: readonly (string | null | undefined)[]): Language | undefined {
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code): code is Language => LANGUAGE_CODES.includes(code as Language));
}
