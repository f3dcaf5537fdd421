import {
  basePrice,
  formatDate,
  formatMoney,
  sumOfLines,
  LANGUAGES,
  type MinorUnits,
} from '@gangway/shared/domain';
import { routeKey } from '../../records/catalogue/route-key';
import { sailingInWords } from '../../records/departures/sailing-in-words';
import { COLUMN_KINDS, currencyOf, type BookingCells, type Column } from './columns';
import type { Standing } from './load-standings';

// A booking's terms are what it holds, written as a row, so that it compares with a file's.

export const TRIP_COLUMNS = ['start_date', 'route', 'brand', 'trip_duration', 'boat'] as const;

/** A file's `total_cost` is the base price, and no column holds the lines on top of it. */
export type Terms = BookingCells & { price_lines?: MinorUnits };

/** What is compared and chosen as one value. */
export type Field = 'trip' | Exclude<Column, (typeof TRIP_COLUMNS)[number]>;

/** The fields that an import can change. */
export const FIELD_LABELS = {
  trip: 'Trip',
  first_name: 'First name',
  last_name: 'Last name',
  class: 'Class',
  language: 'Language',
  passengers: 'Passengers',
  reserved: 'Reserved places',
  total_cost: 'Total',
  deposit_min: 'Deposit',
  deposit_due: 'Deposit due',
  due_date: 'Balance due',
  total_voucher: 'Voucher',
  expire_voucher_date: 'Voucher expires',
  on_hold: 'On hold',
  suspended: 'Suspended',
  zero_fee: 'Card fee waived',
  hide_extras: 'Extras hidden',
  compensation_flag: 'Compensation kind',
  compensation_amount: 'Compensation',
  compensation_conv_currency: 'Compensation currency',
  compensation_conv_amount: 'Compensation, converted',
  compensation_paid: 'Compensation paid',
  compensation_xero: 'Compensation in Xero',
  compensation_lease: 'Compensation lease',
} as const satisfies Partial<Record<Field, string>>;

export type OpenField = keyof typeof FIELD_LABELS;

export const OPEN_FIELDS = Object.keys(FIELD_LABELS) as OpenField[];

export function fieldOf(column: Column): Field {
  return (TRIP_COLUMNS as readonly Column[]).includes(column) ? 'trip' : (column as Field);
}

export function termsOf({ booking, sailing, route, lead, counts, paid }: Standing): Terms {
  return {
    reference: booking.reference,
    brand: route.brand,
    route: route.name,
    start_date: sailing.startDate,
    trip_duration: sailing.durationDays,
    boat: sailing.boat || null,
    first_name: booking.firstName,
    last_name: booking.lastName,
    email: lead?.email ?? '',
    class: booking.className,
    language: booking.language,
    passengers: counts.total,
    reserved: counts.reserved,
    currency: booking.currency,
    total_cost: basePrice(booking),
    price_lines: sumOfLines(booking.priceLines),
    deposit_min: booking.deposit,
    deposit_due: booking.depositDue,
    due_date: booking.balanceDue,
    paid,
    total_voucher: booking.voucherAmount,
    expire_voucher_date: booking.voucherExpires,
    on_hold: booking.isOnHold,
    suspended: booking.isSuspended,
    zero_fee: booking.waivesCardFee,
    hide_extras: booking.hidesExtras,
    ...booking.compensation,
  };
}

/** Empty, zero and no all say the same. So do two spellings of one route or boat. */
export function isSame(field: OpenField, one: BookingCells, other: BookingCells): boolean {
  if (field !== 'trip') return (one[field] || null) === (other[field] || null);
  return (
    one.start_date === other.start_date &&
    one.trip_duration === other.trip_duration &&
    one.brand === other.brand &&
    (one.route === other.route || routeKey(one.route) === routeKey(other.route)) &&
    (one.boat ?? '').toLowerCase() === (other.boat ?? '').toLowerCase()
  );
}

export function inWords(field: OpenField, terms: BookingCells): string {
  if (field === 'trip') {
    const { brand, route, start_date: startDate, trip_duration: durationDays, boat } = terms;
    return sailingInWords(`${brand} ${route}`, { startDate, durationDays, boat: boat ?? '' });
  }
  const value = terms[field];
  switch (COLUMN_KINDS[field]) {
    case 'amount':
      return formatMoney(Number(value ?? 0), currencyOf(field, terms) ?? terms.currency);
    case 'date':
      return value ? formatDate(String(value), 'short') : 'None';
    case 'flag':
      return value ? 'Yes' : 'No';
    case 'language':
      return terms.language ? LANGUAGES[terms.language] : 'None';
    case 'places':
      return String(value ?? 0);
    case 'compensation':
      return ['None', 'Refund', 'Compensation'][Number(value ?? 0)] ?? 'None';
    default:
      return String(value || 'None');
  }
}

/** The fields that differ, a boat's spelling included. */
export function differingFields(before: BookingCells, after: BookingCells): OpenField[] {
  return OPEN_FIELDS.filter(
    (field) => !isSame(field, before, after) || (field === 'trip' && before.boat !== after.boat),
  );
}
