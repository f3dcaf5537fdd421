import { MAX_TEXT_LENGTH, type PlainDate } from '@gangway/shared/domain';
import { stripVTControlCharacters } from 'node:util';

/** Only a workbook has cells other than text. An empty cell is the empty string. */
export type Cell = string | number | boolean | { date: PlainDate } | { fault: string };

export interface SheetRow {
  /** As a spreadsheet shows it. */
  number: number;
  /** A workbook's row has gaps, and they can be thousands of columns wide. */
  cells: Cell[];
}

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** What a text file was read as, unless it is Unicode. */
  encoding?: string;
  /** How many rows have a value and how many have none, where that is known before they are read. */
  filledRows?: number;
  emptyRows?: number;
  /** Read as they are asked for, a few at a time. */
  read: () => AsyncIterable<SheetRow[]>;
}

/** Undoes what pasting leaves behind: odd spaces, invisible marks, full-width letters and digits. */
export function tidy(padded: string): string {
  const text = padded.trim();
  // Tidying a huge text is slow, and this much of it shows that it is too long to import.
  if (text.length > 4 * MAX_TEXT_LENGTH) return text.slice(0, MAX_TEXT_LENGTH + 1);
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
