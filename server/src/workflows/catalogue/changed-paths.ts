import { isDeepStrictEqual } from 'node:util';
import { isItemList, ITEM_KEYS, itemsIn, type CatalogueItem } from '@gangway/shared/contract';

const PARTS = ' / ';

/** A text is named by its beginning, since it may run to pages. */
export function translationPath(language: string, text: string): string {
  const name = text.replace(/\s+/g, ' ').replace(/^(.{80}).+$/u, '$1…');
  return ['translations', language, name].join(PARTS);
}

/** Only those that were there before, since adding one undoes nothing. */
function changedTranslations(before: unknown, after: unknown): string[][] {
  type Listed = Record<string, Record<string, string>>;
  const [were, are] = [(before ?? {}) as Listed, (after ?? {}) as Listed];
  return Object.entries(were).flatMap(([language, texts]) =>
    Object.entries(texts)
      .filter(([text, translation]) => are[language]?.[text] !== translation)
      .map(([text]) => [translationPath(language, text)]),
  );
}

function changesIn(before: CatalogueItem, after: CatalogueItem, path: string[]): string[][] {
  return Object.keys({ ...before, ...after }).flatMap((field) => {
    if (field === 'translations') return changedTranslations(before[field], after[field]);
    if (!isItemList(field))
      return isDeepStrictEqual(before[field], after[field]) ? [] : [[...path, field]];
    const [were, are] = [before, after].map(
      (side) => new Map(itemsIn(side, field).map((item) => [String(item[ITEM_KEYS[field]]), item])),
    );
    return [...new Set([...(were?.keys() ?? []), ...(are?.keys() ?? [])])].flatMap((name) => {
      const [was, is, itemPath] = [were?.get(name), are?.get(name), [...path, field, name]];
      return was && is ? changesIn(was, is, itemPath) : [itemPath];
    });
  });
}

/** Each value that differs between two exports of a brand, and each item that only one of them has. */
export function changedPaths(before: CatalogueItem, after: CatalogueItem): string[] {
  return changesIn(before, after, []).map((path) => path.join(PARTS));
}

/** Whether they are the same value, or one is in the other. */
export function overlaps(one: string, other: string): boolean {
  const [a, b] = [one + PARTS, other + PARTS];
  return a.startsWith(b) || b.startsWith(a);
}
