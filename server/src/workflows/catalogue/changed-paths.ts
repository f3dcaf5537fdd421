import { isDeepStrictEqual } from 'node:util';
import { isItemList, ITEM_KEYS, itemsIn, type CatalogueItem } from '@gangway/shared/contract';

const PARTS = ' / ';

function changesIn(before: CatalogueItem, after: CatalogueItem, path: string[]): string[][] {
  return Object.keys({ ...before, ...after }).flatMap((field) => {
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
