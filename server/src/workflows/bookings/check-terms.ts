import {
  formatDate,
  formatMoney,
  type Account,
  type Currency,
  type MinorUnits,
} from '@gangway/shared/domain';
import { invalidField } from '../../foundation/http/refusal';
import { requireAmount } from '../../foundation/http/require-amount';

/** Unlike a payment, a price or a deposit may be nothing. */
export function requirePrice(
  input: number | string,
  currency: Currency,
  field: string,
): MinorUnits {
  return /^0+([.,]0+)?$/.test(String(input).trim()) ? 0 : requireAmount(input, currency, field);
}

export function checkDeposit({
  total,
  deposit,
  currency,
}: Pick<Account, 'total' | 'deposit' | 'currency'>): void {
  if (deposit <= total) return;
  throw invalidField(
    'deposit',
    `The deposit cannot be more than the total of ${formatMoney(total, currency)}`,
  );
}

export function checkDueDates({
  depositDue,
  balanceDue,
}: Pick<Account, 'depositDue' | 'balanceDue'>): void {
  if (depositDue <= balanceDue) return;
  throw invalidField(
    'depositDue',
    `The deposit cannot be due after the balance, which is due on ${formatDate(balanceDue)}`,
  );
}

export function checkReserved(passengers: number, reserved: number): void {
  if (reserved < passengers) return;
  throw invalidField(
    'reserved',
    `At most ${passengers - 1} can be reserved, since one place is the lead's`,
  );
}
