import { EEA_AND_UK } from './countries';
import type { MinorUnits } from './money';

export interface CardFeeRule {
  /** Hundredths of a percent, so that 2.5% is a whole number. */
  basisPoints: number;
  /** Cards issued here carry no fee. Empty means that every card does. */
  exemptCountries: readonly string[];
}

/** Surcharging consumer cards is banned in these countries. */
export const DEFAULT_FEE_EXEMPT_COUNTRIES: readonly string[] = EEA_AND_UK;

export function cardFee(
  amount: MinorUnits,
  rule: CardFeeRule,
  cardCountry: string | null,
): MinorUnits {
  const exempt =
    cardCountry === null
      ? rule.exemptCountries.length > 0
      : rule.exemptCountries.includes(cardCountry);
  return exempt ? 0 : Math.round((amount * rule.basisPoints) / 10_000);
}
