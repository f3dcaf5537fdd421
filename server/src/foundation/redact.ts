/** A placeholder such as "n/a" or "Mum" would match words that tell nobody anything. */
const SHORTEST_MATCH = 5;

/** Finds a value as a whole word, in any case, however it is spaced or punctuated. */
function patternOf(value: string | null): RegExp[] {
  const characters = value?.match(/[\p{L}\p{M}\p{N}]/gu) ?? [];
  if (characters.length < SHORTEST_MATCH) return [];
  const body = characters.join(String.raw`[\s\p{P}+]{0,3}`);
  return [new RegExp(String.raw`(?<![\p{L}\p{N}])\+?${body}(?![\p{L}\p{N}])`, 'giu')];
}

/** A value that holds another must come before it. */
export function redact(text: string, values: (string | null)[], mark = '[erased]'): string {
  return values.flatMap(patternOf).reduce((rest, pattern) => rest.replace(pattern, mark), text);
}
