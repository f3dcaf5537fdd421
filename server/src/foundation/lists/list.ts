import type { Fact, Letterhead } from '../pdf/sheet';

/** A table of texts that can be written in any format. Only paper shows what surrounds the table. */
export interface List {
  letterhead: Letterhead;
  facts: Fact[];
  /** What the rows are, such as passengers. */
  caption: string;
  /** A column's `width` is about how many characters it should hold. */
  columns: { heading: string; width: number }[];
  rows: string[][];
  notes: string[];
  /** Who is to sign it. */
  signatory?: string;
}

export type ListColumn<Item> = [
  heading: string,
  width: number,
  cell: (item: Item, index: number) => string | null,
];

export function tabulate<Item>(
  columns: readonly ListColumn<Item>[],
  items: readonly Item[],
): Pick<List, 'columns' | 'rows'> {
  return {
    columns: columns.map(([heading, width]) => ({ heading, width })),
    rows: items.map((item, index) => columns.map(([, , cell]) => cell(item, index) ?? '')),
  };
}

/** A number that a spreadsheet can add up. */
export interface AmountCell {
  value: number;
  decimals: number;
}

/** A table for a spreadsheet alone. */
export interface Grid {
  title: string;
  columns: List['columns'];
  rows: (string | AmountCell)[][];
}
