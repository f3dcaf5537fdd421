import type { WireLedger } from '@gangway/shared/contract';
import { formatMoney, toMinorUnits, type MinorUnits } from '@gangway/shared/domain';

/** What the trip still needs. Below zero, the booking is in credit. */
export function balanceOf({ total, paid, currency }: WireLedger): MinorUnits {
  return toMinorUnits(total, currency) - toMinorUnits(paid, currency);
}

/** Where the booking will stand once `change` has been added to what is paid. */
export function describeOutcome(ledger: WireLedger, change: MinorUnits): string {
  const balance = balanceOf(ledger) - change;
  const sum = formatMoney(Math.abs(balance), ledger.currency);
  if (ledger.isCancelled) {
    const held = toMinorUnits(ledger.paid, ledger.currency) + change;
    return `This cancelled booking will hold ${formatMoney(held, ledger.currency)}.`;
  }
  if (balance === 0) return 'The booking will be fully paid.';
  return balance > 0 ? `${sum} will be left to pay.` : `The booking will be ${sum} in credit.`;
}

/** More than the booking can take, by over a tenth of its price: likely a slip of the finger. */
export function isFarAbove(ledger: WireLedger, amount: MinorUnits): boolean {
  const excess = amount - Math.max(0, balanceOf(ledger));
  return excess > toMinorUnits(ledger.total, ledger.currency) / 10;
}
