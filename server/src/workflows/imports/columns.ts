import { REQUIRED_IMPORT_COLUMNS } from '@gangway/shared/contract';
import type { Currency, Language, MinorUnits, PlainDate } from '@gangway/shared/domain';

/** A row once it is understood. An optional column that the file lacks is left out. */
export type BookingCells = {
  reference: string;
  brand: string;
  route: string;
  start_date: PlainDate;
  trip_duration: number;
  /** Empty for a lead with a single name. */
  first_name: string;
  last_name: string;
  email: string;
  passengers: number;
  currency: Currency;
  total_cost: MinorUnits;
  class?: string | null;
  boat?: string | null;
  language?: Language | null;
  deposit_min?: MinorUnits | null;
  deposit_due?: PlainDate | null;
  due_date?: PlainDate | null;
  paid?: MinorUnits | null;
  on_hold?: boolean | null;
  suspended?: boolean | null;
  total_voucher?: MinorUnits | null;
  expire_voucher_date?: PlainDate | null;
  reserved?: number | null;
  zero_fee?: boolean | null;
  hide_extras?: boolean | null;
  compensation_flag?: number | null;
  compensation_amount?: MinorUnits | null;
  compensation_conv_currency?: Currency | null;
  compensation_conv_amount?: MinorUnits | null;
  compensation_paid?: string | null;
  compensation_xero?: string | null;
  compensation_lease?: string | null;
};

export type Column = keyof BookingCells;

/** In the order of reading: an amount comes after its currency, a date after the brand. */
export const COLUMN_KINDS = {
  reference: 'reference',
  brand: 'text',
  route: 'text',
  start_date: 'date',
  trip_duration: 'days',
  first_name: 'text',
  last_name: 'text',
  email: 'email',
  passengers: 'people',
  currency: 'currency',
  total_cost: 'amount',
  class: 'text',
  boat: 'text',
  language: 'language',
  deposit_min: 'amount',
  deposit_due: 'date',
  due_date: 'date',
  paid: 'amount',
  on_hold: 'flag',
  suspended: 'flag',
  total_voucher: 'amount',
  expire_voucher_date: 'date',
  reserved: 'places',
  zero_fee: 'flag',
  hide_extras: 'flag',
  compensation_flag: 'compensation',
  compensation_amount: 'amount',
  compensation_conv_currency: 'currency',
  compensation_conv_amount: 'amount',
  compensation_paid: 'text',
  compensation_xero: 'text',
  compensation_lease: 'text',
} as const satisfies Record<Column, string>;

export const COLUMNS = Object.keys(COLUMN_KINDS) as Column[];

export const REQUIRED_COLUMNS: readonly Column[] = REQUIRED_IMPORT_COLUMNS;

export const VOUCHER_COLUMNS: Column[] = ['total_voucher', 'expire_voucher_date'];

export const COMPENSATION_COLUMNS = COLUMNS.filter((name) => name.startsWith('compensation_'));

function headerKey(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%]/gu, '');
}

const BY_HEADER = new Map(COLUMNS.map((column) => [headerKey(column), column]));

/** `Start Date`, `startDate` and `START_DATE *` all name `start_date`. */
export function columnNamed(header: unknown): Column | undefined {
  return typeof header === 'string' ? BY_HEADER.get(headerKey(header)) : undefined;
}

/** The currency that an amount column is in. */
export function currencyOf(column: Column, cells: Partial<BookingCells>): Currency | undefined {
  const converted = column === 'compensation_conv_amount' && cells.compensation_conv_currency;
  return converted || cells.currency;
}
