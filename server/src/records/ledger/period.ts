import type { Figures, Period } from '@gangway/shared/contract';
import type { Currency, MinorUnits } from '@gangway/shared/domain';
import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { isOnDays } from '../../foundation/database/on-days';
import { ledgerEntries } from './tables';

export type MoneyKind = keyof Figures['received'];

/** A reversal is of the same kind as the line that it takes back. */
export const moneyKind: SQL<MoneyKind> = sql`case when ledger_entries.is_test then 'test' else
  case coalesce((select kind from ledger_entries as reversed where reversed.id = ledger_entries.reverses_id), ledger_entries.kind)
    when 'voucher' then 'voucher' when 'opening' then 'opening' else 'cash' end end`;

/** Not by the day paid: a clerk can date a payment back, and a month that is over must never change. */
export function isEnteredIn(period: Period): SQL | undefined {
  return isOnDays(ledgerEntries.createdAt, period);
}

export function receivedIn(
  db: Database,
  period: Period,
): Promise<{ currency: Currency; kind: MoneyKind; amount: MinorUnits }[]> {
  return db
    .select({
      currency: ledgerEntries.currency,
      kind: moneyKind,
      amount: sql`sum(${ledgerEntries.amount})`.mapWith(Number),
    })
    .from(ledgerEntries)
    .where(isEnteredIn(period))
    .groupBy(sql`1, 2`);
}
