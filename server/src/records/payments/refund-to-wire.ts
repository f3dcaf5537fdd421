import type { WireRefund } from '@gangway/shared/contract';
import { toMajorUnits, type Currency } from '@gangway/shared/domain';
import type { Refund } from './tables';

export function refundToWire(refund: Refund, currency: Currency): WireRefund {
  return {
    ...refund,
    payment_id: refund.paymentId,
    amount: toMajorUnits(refund.amount, currency),
    fee: toMajorUnits(refund.fee, currency),
    currency_code: currency,
    status: refund.status === 'requested' ? 'pending' : refund.status,
  };
}
