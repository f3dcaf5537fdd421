import { stringify } from 'csv-stringify/sync';
import type { AmountCell, Grid } from './list';

/**
 * Where a formula could begin: at the start of a cell, and after whatever else a spreadsheet may
 * split at. Excel in much of Europe splits at semicolons, and then sees no quotes around them.
 */
const BEFORE_FORMULA = /^(?=[\t\r])|(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function writeCsv({ columns, rows }: Omit<Grid, 'title'>): Buffer {
  const lines = [columns.map(({ heading }) => heading), ...rows];
  return Buffer.from(
    stringify(lines, {
      // Without the mark, Excel reads UTF-8 as the system's code page.
      bom: true,
      quoted: true,
      record_delimiter: 'windows',
      cast: {
        string: (text) => text.replace(BEFORE_FORMULA, "'"),
        object: (cell) => {
          const { value, decimals } = cell as unknown as AmountCell;
          return { value: value.toFixed(decimals), quoted: false };
        },
      },
    }),
  );
}
