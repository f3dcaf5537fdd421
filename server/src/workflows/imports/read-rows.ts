import type { DateOrder } from '@gangway/shared/contract';
import { routeKey } from '../../records/catalogue/route-key';
import { inBatches } from '../../foundation/batches';
import { noteAmount, readAmount, type AmountNotation } from './cells/amounts';
import { DateColumn } from './cells/dates';
import { Fault, quote, textOf } from './cells/fault';
import { PLAIN_READERS } from './cells/plain-cells';
import {
  COLUMN_KINDS,
  REQUIRED_COLUMNS,
  currencyOf,
  type BookingCells,
  type Column,
} from './columns';
import type { KnownBrand } from '../../records/catalogue/known-brands';
import type { Table, TableRow } from './read-table';
import type { RowErrors } from './refusals';
import type { Cell } from './sheets/sheet';

export interface BookingRow {
  number: number;
  cells: BookingCells;
  brand: KnownBrand;
  routeId: number;
}

interface Reading {
  brands: Map<string, KnownBrand>;
  dateOrder: DateOrder | undefined;
  now: Date;
  errors: RowErrors;
}

type Value = string | number | boolean | null;
type CellReader = (cell: Cell, soFar: Partial<BookingCells>, timeZone: string) => Value | Fault;

const NO_CELLS: Cell[] = [];
const SLIPPED =
  'It has more cells than the header. Put quotes around any value that holds the separator.';

/** A reader for each column, which has seen how the whole file writes dates and amounts. */
async function learnNotation({ columns, rows }: Table, { dateOrder, now }: Reading) {
  const amounts: AmountNotation = { marks: new Set(), hasThreeDecimals: false };
  const readers = columns.map(
    (column): { column: Column; note?: (cell: Cell) => void; read: CellReader } => {
      const kind = COLUMN_KINDS[column];
      if (kind === 'date') {
        const dates = new DateColumn(dateOrder, now);
        return {
          column,
          note: (cell) => dates.note(cell),
          read: (cell, _, timeZone) => dates.read(cell, timeZone),
        };
      }
      if (kind !== 'amount') return { column, read: PLAIN_READERS[kind] };
      return {
        column,
        note: (cell) => noteAmount(amounts, cell),
        read: (cell, soFar) => {
          // Without a currency the row has its error already.
          const currency = currencyOf(column, soFar);
          return currency ? readAmount(cell, currency, amounts) : null;
        },
      };
    },
  );
  for await (const batch of inBatches(rows)) {
    for (const { cells } of batch) cells.forEach((cell, at) => readers[at]?.note?.(cell));
  }
  return readers;
}

function readEmpty(column: Column): Value | Fault {
  if (column === 'first_name') return '';
  return REQUIRED_COLUMNS.includes(column) ? new Fault('It is empty.') : null;
}

function choices(names: string[]): string {
  if (names.length === 0) return 'Import the catalogue first.';
  return `The catalogue has ${names.slice(0, 8).join(', ')}${names.length > 8 ? ' and more' : ''}.`;
}

/** Empties `table` into the rows that can be understood. The faults of the others are added to `errors`. */
export async function readRows(table: Table, reading: Reading): Promise<BookingRow[]> {
  const { brands, errors } = reading;
  const readers = await learnNotation(table, reading);
  const abbrs = [...new Set([...brands.values()].map(({ abbr }) => abbr))];
  // Some programs end every row with a separator; one row that does so alone has slipped.
  const allRowsTrail = table.rows.every(({ surplus }) => surplus !== 'none');
  // Copies of one object share its layout, at a fraction of the memory of objects built up by key.
  const blank: object = Object.fromEntries(table.columns.map((column) => [column, undefined]));
  const firstRows = new Map<string, number>();

  function readRow({ number, cells: raw, surplus }: TableRow): BookingRow | null {
    let isSound = true;
    const fail = (column: Column | null, cause: string) => {
      errors.add(number, column, cause);
      isSound = false;
      return null;
    };
    if (surplus === 'filled' || (surplus === 'empty' && !allRowsTrail)) return fail(null, SLIPPED);

    const brand = brands.get(textOf(raw[table.columns.indexOf('brand')] ?? '').toUpperCase());
    const cells: Partial<BookingCells> = { ...blank };
    readers.forEach(({ column, read }, at) => {
      const cell = raw[at] ?? '';
      let value: Value | Fault;
      if (cell === '') value = readEmpty(column);
      else if (typeof cell === 'object' && 'fault' in cell) value = new Fault(cell.fault);
      else value = read(cell, cells, brand?.timeZone ?? 'UTC');
      if (value instanceof Fault) fail(column, value.cause);
      else (cells as Record<Column, Value>)[column] = value;
    });

    const route = brand?.routes.get(routeKey(cells.route ?? ''));
    if (cells.brand && !brand)
      fail('brand', `${quote(cells.brand)} is not a brand. ${choices(abbrs)}`);
    if (brand && cells.route && !route) {
      const names = [...brand.routes.values()].map(({ name }) => name);
      fail('route', `${quote(cells.route)} is not a route of ${brand.abbr}. ${choices(names)}`);
    }
    if (cells.reference) {
      const firstRow = firstRows.get(cells.reference);
      if (firstRow) fail('reference', `${quote(cells.reference)} is also in row ${firstRow}.`);
      else firstRows.set(cells.reference, number);
    }
    if (cells.reserved && cells.passengers && cells.reserved >= cells.passengers) {
      const most = cells.passengers - 1;
      fail('reserved', `At most ${most} can be reserved, since one place is the lead's.`);
    }
    if (!isSound || !brand || !route) return null;
    cells.brand = brand.abbr;
    cells.route = route.name;
    return { number, cells: cells as BookingCells, brand, routeId: route.id };
  }

  const rows: BookingRow[] = [];
  for await (const batch of inBatches(table.rows)) {
    rows.push(...batch.map(readRow).filter((row) => row !== null));
    // Let go as it is read, or a long file would be in memory twice.
    for (const row of batch) row.cells = NO_CELLS;
  }
  return rows;
}
