import { setImmediate as nextTurn } from 'node:timers/promises';
import { limits, type Period } from '@gangway/shared/contract';
import {
  currencyDecimals,
  figure,
  fullName,
  sumOf,
  todayIn,
  toMajorUnits,
  type Currency,
  type MinorUnits,
} from '@gangway/shared/domain';
import { and, asc, eq, gt, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { Refusal } from '../../foundation/http/refusal';
import type { AmountCell, Grid } from '../../foundation/lists/list';
import { recordActivity } from '../../records/activity/record-activity';
import { bookings } from '../../records/bookings/tables';
import { brands, routes } from '../../records/catalogue/tables';
import { departures } from '../../records/departures/tables';
import { isEnteredIn, moneyKind, type MoneyKind } from '../../records/ledger/period';
import { ledgerEntries } from '../../records/ledger/tables';
import type { Context } from '../context';

const MONEY_KINDS: Record<MoneyKind, string> = {
  cash: 'Cash',
  voucher: 'Voucher',
  opening: 'Opening balance',
  test: 'Test money',
};
const PURPOSES = { trip: 'Trip', fee: 'Card fee', extra: 'Extra' };

/** In pages, so that guests are served between them. */
const PAGE_SIZE = 2000;

/** A line's source is Stripe's id of a payment or a dispute, or our own id of a refund. */
const stripeId = sql<string | null>`case
  when ledger_entries.source ~ '^[a-z]+_\\w+$' then ledger_entries.source
  when ledger_entries.source ~ '^[0-9a-f-]{36}$' then (select stripe_id from refunds where refunds.id = ledger_entries.source::uuid) end`;

function findPage(db: Database, period: Period, after: number) {
  return db
    .select({
      line: ledgerEntries,
      ...{ moneyKind, stripeId },
      reference: bookings.reference,
      lead: { firstName: bookings.firstName, lastName: bookings.lastName },
      brand: brands.abbr,
      route: routes.name,
      startDate: departures.startDate,
    })
    .from(ledgerEntries)
    .innerJoin(bookings, eq(bookings.id, ledgerEntries.bookingId))
    .innerJoin(departures, eq(departures.id, bookings.departureId))
    .innerJoin(routes, eq(routes.id, departures.routeId))
    .innerJoin(brands, eq(brands.id, routes.brandId))
    .where(and(isEnteredIn(period), gt(ledgerEntries.id, after)))
    .orderBy(asc(ledgerEntries.id))
    .limit(PAGE_SIZE);
}

type Row = Awaited<ReturnType<typeof findPage>>[number];

const amountCell = (amount: MinorUnits, currency: Currency): AmountCell => ({
  value: toMajorUnits(amount, currency),
  decimals: currencyDecimals(currency),
});

const COLUMNS: [heading: string, width: number, cell: (row: Row) => string | AmountCell][] = [
  ['Line', 4, ({ line }) => ({ value: line.id, decimals: 0 })],
  ['Entered (UTC)', 10, ({ line }) => line.createdAt.toISOString().slice(0, 10)],
  ['Paid on', 8, ({ line }) => line.paidOn],
  ['Booking', 10, ({ reference }) => reference],
  ['Brand', 4, ({ brand }) => brand],
  ['Route', 20, ({ route }) => route],
  ['Departure', 8, ({ startDate }) => startDate],
  ['Payer', 18, ({ line, lead }) => line.payerName ?? fullName(lead)],
  ['Kind', 8, ({ line }) => line.kind],
  ['Method', 12, ({ line }) => line.method],
  ['Purpose', 6, ({ line }) => PURPOSES[line.towards]],
  ['Counts as', 12, (row) => MONEY_KINDS[row.moneyKind]],
  ['Amount', 10, ({ line }) => amountCell(line.amount, line.currency)],
  ['Currency', 5, ({ line }) => line.currency],
  ['Description', 30, ({ line }) => line.description],
  ['Stripe id', 26, (row) => row.stripeId ?? ''],
];

/** From the very lines that are listed, so that the two sheets cannot disagree. */
function totalsOf(rows: Row[]): Grid {
  const kinds = Object.keys(MONEY_KINDS) as MoneyKind[];
  return {
    title: 'Totals',
    columns: ['Currency', ...Object.values(MONEY_KINDS)].map((heading) => ({ heading, width: 12 })),
    rows: [...new Set(rows.map(({ line }) => line.currency))].sort().map((currency) => {
      const own = rows.filter(({ line }) => line.currency === currency);
      const sum = (kind: MoneyKind) =>
        sumOf(own.filter((row) => row.moneyKind === kind).map(({ line }) => line.amount));
      return [currency, ...kinds.map((kind) => amountCell(sum(kind), currency))];
    }),
  };
}

/** No file leaves before its line is in the activity log. */
export async function exportLedger(
  { db, now, documents }: Context,
  period: Period,
  format: 'csv' | 'xlsx',
  actor: string,
): Promise<{ name: string; file: Buffer }> {
  if ((await db.$count(ledgerEntries, isEnteredIn(period))) > limits.ledgerExportLines) {
    const cause = `The period is over the limit of ${figure(limits.ledgerExportLines)} lines. Choose a shorter one.`;
    throw new Refusal(413, 'TOO_LARGE', cause);
  }
  const rows: Row[] = [];
  const cells: Grid['rows'] = [];
  let page: Row[];
  do {
    page = await findPage(db, period, rows.at(-1)?.line.id ?? 0);
    rows.push(...page);
    cells.push(...page.map((row) => COLUMNS.map(([, , cell]) => cell(row))));
    await nextTurn();
  } while (page.length === PAGE_SIZE);
  const lines = {
    title: 'Ledger',
    columns: COLUMNS.map(([heading, width]) => ({ heading, width })),
    rows: cells,
  };
  const file = await (format === 'csv'
    ? documents.draw('csv', lines)
    : documents.draw('workbook', [lines, totalsOf(rows)]));
  const days = `${period.from ?? 'the start'} to ${period.to ?? todayIn('UTC', now())}`;
  await recordActivity(db, {
    at: now(),
    actor,
    action: 'export-ledger',
    detail: `${days}, as ${format.toUpperCase()}`,
  });
  return { name: `Ledger ${days}`, file };
}
