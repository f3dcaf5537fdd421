import type { PlainDate } from '@gangway/shared/domain';
import { stripVTControlCharacters } from 'node:util';

/** Only a workbook has cells other than text. An empty cell is the empty string. */
export type Cell = string | number | boolean | { date: PlainDate } | { fault: string };

export interface SheetRow {
  /** As a spreadsheet shows it. */
  number: number;
  cells: Cell[];
}

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** How many rows have a value, where that is known long before they can be read. */
  filledRows?: number;
  /** Read as they are asked for, a few at a time. */
  read: () => AsyncIterable<SheetRow[]>;
}

/** Undoes what pasting leaves behind: odd spaces, invisible marks, full-width letters and digits. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return stripVTControlCharacters(text)
    .replace(/[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\uff0c-\uff0f\uff20]/g, (wide) =>
      wide.normalize('NFKC'),
    )
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim();
}
