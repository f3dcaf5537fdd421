import writeXlsxFile from 'write-excel-file/node';
import type { List } from './list';

/** What XML would drop or alter, and an underscore that would be read as the start of an escape. */
const UNWRITABLE = /(?![\t\n])\p{Cc}|[\uFDD0-\uFDEF\uFFFD-\uFFFF]|_(?=x[\da-fA-F]{4}_)/gu;

/** The format's own escape, which a spreadsheet turns back into the character. */
function escape(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
}

function textCell(text: string) {
  // The library looks texts up in a plain object, so "constructor" would spoil the whole file.
  const value =
    text in Object.prototype ? text.replace(/./, escape) : text.replace(UNWRITABLE, escape);
  return { value, type: String, format: '@', wrap: true, alignVertical: 'top' } as const;
}

/** Every cell is text, so that no number loses its zeros and nothing is ever a formula. */
export function writeXlsx({ letterhead, columns, rows }: List): Promise<Buffer> {
  const headings = columns.map(
    ({ heading }) => ({ ...textCell(heading), fontWeight: 'bold' }) as const,
  );
  return writeXlsxFile([headings, ...rows.map((row) => row.map(textCell))], {
    sheet: letterhead.title,
    columns: columns.map(({ width }) => ({ width: width + 5 })),
    orientation: 'landscape',
    stickyRowsCount: 1,
  }).toBuffer();
}
