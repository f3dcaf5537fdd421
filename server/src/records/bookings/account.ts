import {
  cappedDeposit,
  instalmentsOf,
  type Account,
  type MinorUnits,
} from '@gangway/shared/domain';
import { sql, type SQL } from 'drizzle-orm';
import { bookings, type StoredBooking } from './tables';

export type AccountTerms = Pick<
  StoredBooking,
  'currency' | 'total' | 'deposit' | 'depositDue' | 'balanceDue' | 'instalmentPlan'
>;

export function accountOf(terms: AccountTerms, paid: MinorUnits): Account {
  const { currency, total, depositDue, balanceDue, instalmentPlan } = terms;
  const instalments = instalmentPlan ? instalmentsOf(terms, instalmentPlan) : undefined;
  return {
    currency,
    total,
    deposit: cappedDeposit(terms),
    paid,
    depositDue,
    balanceDue,
    instalments,
  };
}

/** `instalmentsOf` as rows of `due`, `amount` and `paid_by_then`. None unless the balance is split. */
export const scheduleOfBooking: SQL = sql`balance_schedule(
  ${bookings.instalmentPlan}, ${bookings.total}, ${bookings.deposit}, ${bookings.depositDue}, ${bookings.balanceDue})`;
