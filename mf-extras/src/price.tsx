import { formatMoney, type Currency, type MinorUnits } from '@gangway/shared/domain';
import type { ReactNode } from 'react';

/** Always with its currency's code, since an extra need not be priced in the trip's currency. */
export function Price({ amount, currency }: { amount: MinorUnits; currency: Currency }): ReactNode {
  const text = formatMoney(amount, currency);
  return text.endsWith(currency) ? text : `${text} ${currency}`;
}
