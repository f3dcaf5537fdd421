import { inMegabytes, limits, type EncodingNotice } from '@gangway/shared/contract';
import { cellKeeper } from './cell-keeper';
import { textOf } from './cells/fault';
import { COLUMN_KINDS, columnNamed, COLUMNS, REQUIRED_COLUMNS, type Column } from './columns';
import { NameSampler } from './encoding-notice';
import { overLimit, unreadableFile } from './refusals';
import { openSheets } from './sheets/open-sheets';
import { tidy, type Cell, type Sheet, type SheetRow } from './sheets/sheet';

export interface TableRow extends SheetRow {
  /** A text row with more cells than the header: its values may have slipped sideways. */
  surplus: 'none' | 'empty' | 'filled';
}

export interface Table {
  /** The known columns that the file has. Every row's cells are in this order. */
  columns: Column[];
  rows: TableRow[];
  ignoredColumns: string[];
  ignoredSheets: string[];
  encoding?: EncodingNotice;
}

/** Enough to tell the header from a title that happens to say "Route". */
const HEADER_MATCHES = 3;
const MAX_TITLE_ROWS = 100;
/** The rows of an Excel sheet, which may all be saved though they are empty. */
const MAX_EMPTY_ROWS = 2 ** 20;
const OTHER_NAMES = COLUMNS.filter(
  (column) => COLUMN_KINDS[column] === 'text' && !column.endsWith('_name'),
);

const isFilled = (cell: Cell) => cell !== '';

function namesIn(cells: Cell[], columns: Column[]): string[] {
  const at = (column: Column) => {
    const cell = cells[columns.indexOf(column)];
    return typeof cell === 'string' ? cell : '';
  };
  return [`${at('first_name')} ${at('last_name')}`.trim(), ...OTHER_NAMES.map(at)];
}

const DELIMITERS = [',', ';', '\t', '|'];

/** The one that parts some line into the most known headers, so that a title cannot mislead. */
function findDelimiter(opening: string): string {
  const lines = opening.split(/[\r\n]+/, 200);
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(...lines.map((line) => line.split(delimiter).map(tidy).filter(columnNamed).length)),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function readHeader({ number, cells }: SheetRow) {
  const entries = Object.entries(cells);
  const named = entries.map(([, cell]) => columnNamed(cell));
  const columns = COLUMNS.filter((column) => named.includes(column));
  const ignored = entries.filter(([, cell], index) => isFilled(cell) && !named[index]);
  const ignoredColumns = ignored.map(([, cell]) => textOf(cell));
  const missing = REQUIRED_COLUMNS.filter((column) => !columns.includes(column));
  const twice = columns.filter((column) => named.indexOf(column) !== named.lastIndexOf(column));

  let fault: string | null = null;
  if (twice.length > 0) fault = `Row ${number}: the header has ${twice.join(', ')} twice.`;
  if (missing.length > 0) {
    const unknown = ignoredColumns.slice(0, 10).join(', ');
    fault = `Row ${number}: the header lacks ${missing.join(', ')}.${unknown && ` Not recognised: ${unknown}.`}`;
  }
  const positions = columns.map((column) => Number(entries[named.indexOf(column)]?.[0]));
  return { columns, positions, ignoredColumns, fault, width: cells.length };
}

/** The sheet's bookings; else what is wrong with its header, or null if it has none. */
async function readSheet(sheet: Sheet, onRows: (count: number) => void) {
  const rows: TableRow[] = [];
  let header: ReturnType<typeof readHeader> | undefined;
  let fault: string | null = null;
  const keep = cellKeeper();
  const sampler = sheet.encoding ? new NameSampler(sheet.encoding) : undefined;
  let titleRows = 0;
  let skippedRows = 0;

  for await (const piece of sheet.read()) {
    for (const row of piece) {
      if (header) {
        const cells = header.positions.map((position) => keep(row.cells[position] ?? ''));
        const beyond = sheet.name === null ? row.cells.slice(header.width) : [];
        const surplus = beyond.some(isFilled) ? 'filled' : beyond.length > 0 ? 'empty' : 'none';
        // Reports repeat their header on every page.
        const isHeader = header.columns.every((column, at) => columnNamed(cells[at]) === column);
        if (isHeader || !cells.some(isFilled)) skippedRows += 1;
        else rows.push({ number: row.number, cells, surplus });
        if (sampler) for (const name of namesIn(cells, header.columns)) sampler.note(name);
      } else if (!Object.values(row.cells).some(isFilled)) skippedRows += 1;
      else {
        if (Object.values(row.cells).filter(columnNamed).length >= HEADER_MATCHES) {
          const found = readHeader(row);
          if (found.fault) fault ??= found.fault;
          else header = found;
        }
        if (++titleRows > MAX_TITLE_ROWS) return fault;
      }
    }
    const expectedRows = header ? (sheet.filledRows ?? 0) - titleRows : 0;
    const emptyRows = Math.max(skippedRows, sheet.emptyRows ?? 0);
    if (Math.max(rows.length, expectedRows) > limits.importRows || emptyRows > MAX_EMPTY_ROWS) {
      throw overLimit('The file', `${limits.importRows.toLocaleString('en')} rows`);
    }
    onRows(rows.length);
  }
  if (!header) return fault;
  const { columns, ignoredColumns } = header;
  return { columns, ignoredColumns, rows, encoding: sampler?.notice };
}

/** The rows under the header of a CSV file, or of a workbook's first sheet that has one. */
export async function readTable(
  file: Uint8Array,
  encoding: string | undefined,
  onRows: (count: number) => void,
): Promise<Table> {
  if (file.length > limits.importBytes)
    throw overLimit('The file', inMegabytes(limits.importBytes));
  if (file.length === 0) throw unreadableFile('The file is empty.');
  const sheets = await openSheets(
    Buffer.from(file.buffer, file.byteOffset, file.length),
    encoding,
    findDelimiter,
  );

  let fault: string | null = null;
  for (const sheet of sheets) {
    const table = await readSheet(sheet, onRows);
    if (table === null || typeof table === 'string') fault ??= table;
    else if (table.rows.length === 0) fault ??= 'The file has a header but no bookings.';
    else {
      const ignoredSheets = sheets.flatMap(({ name }) => (name && name !== sheet.name ? name : []));
      return { ...table, ignoredSheets };
    }
  }
  throw unreadableFile(
    fault ?? `No header row was found. It must name ${REQUIRED_COLUMNS.join(', ')}.`,
  );
}
