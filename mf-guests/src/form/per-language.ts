import { currentLanguage, type Language } from '@gangway/shared/domain';

/** Makes a value once for each language. Sorting the countries is too slow for every keystroke. */
export function perLanguage<Value>(make: () => Value): () => Value {
  const made: Partial<Record<Language, Value>> = {};
  return () => (made[currentLanguage()] ??= make());
}
