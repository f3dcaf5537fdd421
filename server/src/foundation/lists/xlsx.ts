import writeXlsxFile from 'write-excel-file/node';
import type { AmountCell, Grid } from './list';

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

function toCell(cell: string | AmountCell) {
  if (typeof cell === 'string') return textCell(cell);
  const format = cell.decimals > 0 ? `#,##0.${'0'.repeat(cell.decimals)}` : '0';
  return { value: cell.value, type: Number, format, alignVertical: 'top' } as const;
}

/** Every cell but an amount is text, so that no number loses its zeros and nothing is ever a formula. */
export function writeWorkbook(grids: Grid[]): Promise<Buffer> {
  return writeXlsxFile(
    grids.map(({ title, columns, rows }) => ({
      data: [
        columns.map(({ heading }) => ({ ...textCell(heading), fontWeight: 'bold' }) as const),
        ...rows.map((row) => row.map(toCell)),
      ],
      sheet: title,
      columns: columns.map(({ width }) => ({ width: width + 5 })),
      orientation: 'landscape' as const,
      stickyRowsCount: 1,
    })),
  ).toBuffer();
}
