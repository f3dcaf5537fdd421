import { cardFeeRule } from '@gangway/shared/domain';
import { useCheckout, useSummary } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { CheckoutScreens } from './checkout-screens';
import { useCharge } from './use-charge';

export default function Checkout(): ReactNode {
  const checkout = useCheckout();
  const { booking } = useSummary();
  const load = useCharge(checkout.selection);
  return (
    <CheckoutScreens
      checkout={checkout}
      load={load}
      trip={{ route: booking.route, cardFee: cardFeeRule(booking) }}
    />
  );
}
