import { formatMoney, toMinorUnits, type Currency } from '@gangway/shared/domain';

/** An amount as the wire gives it, in major units. */
export function money(amount: number, currency: Currency): string {
  return formatMoney(toMinorUnits(amount, currency), currency);
}
