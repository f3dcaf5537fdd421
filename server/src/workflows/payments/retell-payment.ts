import { retell, type Booking, type PaymentSelection } from '@gangway/shared/domain';

// A payment is described in English. Each of these gives it in the current language.

export function retellSelection(selection: PaymentSelection): PaymentSelection {
  const { feeDescription, extra } = selection;
  return {
    ...selection,
    feeDescription: feeDescription && retell(feeDescription),
    extra: extra && { ...extra, description: retell(extra.description) },
  };
}

/** In place, since a booking is slow to copy and seldom has any. */
export function retellCardPayments({ cardPayments = [] }: Booking): void {
  for (const payment of cardPayments) {
    payment.description = retell(payment.description);
    // An older shell knows this one by its English, and would otherwise say that the payment failed.
    if (!payment.hasNoResult) payment.failure &&= retell(payment.failure);
  }
}
