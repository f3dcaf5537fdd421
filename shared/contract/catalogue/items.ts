// Apart from the schemas, so that a browser can have these without zod.

/** A brand as a catalogue file has it, or a part of one. */
export type CatalogueItem = Record<string, unknown>;

/** The lists whose items are edited one by one, each with the field that names an item. */
export const ITEM_KEYS = {
  routes: 'name',
  extras: 'code',
  bank_accounts: 'code',
  terms: 'code',
} as const;
export type ItemList = keyof typeof ITEM_KEYS;

export function isItemList(field: string): field is ItemList {
  return Object.hasOwn(ITEM_KEYS, field);
}

export function itemsIn(item: CatalogueItem, list: ItemList): CatalogueItem[] {
  return (item[list] ?? []) as CatalogueItem[];
}

/** Without the lists of other items. */
export function ownFields(item: CatalogueItem): CatalogueItem {
  return Object.fromEntries(Object.entries(item).filter(([field]) => !isItemList(field)));
}
