import {
  currencySymbol,
  toMajorUnits,
  toMinorUnits,
  type CardOutcome,
  type Charge,
  type CardPayment,
  type Currency,
  type PaymentRecord,
  type PaymentSelection,
} from '../../domain';
import { messages } from '../messages';
import type {
  WireCardOutcome,
  WireCardPayment,
  WireCharge,
  WirePaymentRecord,
  WirePaymentSelection,
} from './schemas';

/** The `errorCode` of a card call that charged nothing. */
export const CARD_FAILURES = {
  /** The same transaction can take another card. */
  declined: 'CARD_DECLINED',
  /** The transaction is over, and the guest must start a new one. */
  closed: 'PAYMENT_CLOSED',
} as const;

/** The `errorCode` of a 409 to a payment or order that rests on what is no longer true. */
export const CHOICE_OUTDATED = 'CHOICE_OUTDATED';

/** The `errorCode` of an office call whose Idempotency-Key has already done something else. */
export const KEY_REUSED = 'IDEMPOTENCY_KEY_REUSED';

/** The `errorCode` of a change that was sent with `askFirst`, and has warnings. */
export const PLEASE_CONFIRM = 'PLEASE_CONFIRM';

export function attemptToWire({ transaction, bookingId, extra }: PaymentSelection): {
  transaction: string;
  bookingId: number;
  type: 'B' | 'S';
  origin: string;
} {
  return { transaction, bookingId, type: extra ? 'S' : 'B', origin: 'gangway' };
}

export function selectionToWire(selection: PaymentSelection): WirePaymentSelection {
  const { currency, extra } = selection;
  return {
    transaction: selection.transaction,
    bookingId: selection.bookingId,
    bookingReference: selection.bookingReference,
    guestFullName: selection.guestName,
    guestEmailAddress: selection.guestEmail,
    ...chargeToWire(selection),
    currencySymbol: currencySymbol(currency),
    serviceId: extra?.id ?? null,
    serviceOrderId: extra?.orderId ?? null,
    serviceDescription: extra?.description ?? null,
    stripeKey: selection.stripeKey,
    stripeJsUrl: selection.stripeJsUrl ?? undefined,
  };
}

export function chargeToWire({ currency, total, fee, feeDescription }: Charge): WireCharge {
  return {
    currencyCode: currency,
    amount: toMajorUnits(total, currency),
    fee: toMajorUnits(fee, currency),
    feeDescription,
  };
}

export function chargeFromWire(wire: WireCharge): Charge {
  const { currencyCode: currency, feeDescription } = wire;
  const total = toMinorUnits(wire.amount, currency);
  const fee = toMinorUnits(wire.fee, currency);
  return { currency, amount: total - fee, fee, total, feeDescription };
}

export function selectionFromWire(wire: WirePaymentSelection): PaymentSelection {
  const { serviceId: id, serviceOrderId: orderId, serviceDescription: description } = wire;
  return {
    transaction: wire.transaction,
    bookingId: wire.bookingId,
    bookingReference: wire.bookingReference,
    guestName: wire.guestFullName,
    guestEmail: wire.guestEmailAddress,
    ...chargeFromWire(wire),
    extra: id && orderId && description ? { id, orderId, description } : null,
    stripeKey: wire.stripeKey,
    stripeJsUrl: wire.stripeJsUrl ?? null,
  };
}

export function cardOutcomeToWire(outcome: CardOutcome, currency: Currency): WireCardOutcome {
  const no = { success: false, checking: false, need_confirmation: false, need_fee_consent: false };
  switch (outcome.kind) {
    case 'paid':
      return {
        ...no,
        success: true,
        message: messages.paymentSucceeded,
        fee: toMajorUnits(outcome.fee, currency),
      };
    case 'checking':
      return { ...no, checking: true, message: messages.checkingPayment };
    case 'authenticate':
      return {
        ...no,
        need_confirmation: true,
        message: messages.cardNeedsAuthentication,
        payment_intent_client_secret: outcome.clientSecret,
        payment_method_id: outcome.paymentMethodId,
      };
    case 'fee-consent':
      return {
        ...no,
        need_fee_consent: true,
        message: messages.cardCarriesFee,
        fee: toMajorUnits(outcome.fee, currency),
        total: toMajorUnits(outcome.total, currency),
      };
  }
}

export function cardOutcomeFromWire(wire: WireCardOutcome, currency: Currency): CardOutcome {
  const { payment_intent_client_secret: clientSecret, payment_method_id: paymentMethodId } = wire;
  const minor = (amount = 0) => toMinorUnits(amount, currency);
  if (wire.success) return { kind: 'paid', fee: minor(wire.fee) };
  if (wire.need_fee_consent) {
    return { kind: 'fee-consent', fee: minor(wire.fee), total: minor(wire.total) };
  }
  if (clientSecret && paymentMethodId) {
    return { kind: 'authenticate', clientSecret, paymentMethodId };
  }
  return { kind: 'checking' };
}

export function cardPaymentToWire(payment: CardPayment): WireCardPayment {
  return {
    state: payment.state,
    paid_by: payment.payerName,
    description: payment.description,
    amount: toMajorUnits(payment.amount, payment.currency),
    currency_code: payment.currency,
    service_date_id: payment.extraDateId,
    until: payment.until,
    transaction: payment.transaction,
    failure: payment.failure,
    has_no_result: payment.hasNoResult,
  };
}

export function cardPaymentFromWire(wire: WireCardPayment): CardPayment {
  return {
    state: wire.state,
    payerName: wire.paid_by,
    description: wire.description,
    amount: toMinorUnits(wire.amount, wire.currency_code),
    currency: wire.currency_code,
    extraDateId: wire.service_date_id,
    until: wire.until,
    transaction: wire.transaction,
    failure: wire.failure,
    hasNoResult: wire.has_no_result,
  };
}

export function paymentRecordToWire(record: PaymentRecord): WirePaymentRecord {
  return {
    id: record.id,
    kind: record.kind,
    towards: record.towards,
    amount: toMajorUnits(record.amount, record.currency),
    currency_code: record.currency,
    payment_date: record.paidOn,
    description: record.description,
    method: record.method,
    payer_id: record.payerId,
    paid_by: record.payerName,
    is_test: record.isTest,
  };
}

export function paymentRecordFromWire(wire: WirePaymentRecord): PaymentRecord {
  return {
    id: wire.id,
    kind: wire.kind,
    towards: wire.towards,
    amount: toMinorUnits(wire.amount, wire.currency_code),
    currency: wire.currency_code,
    paidOn: wire.payment_date,
    description: wire.description,
    method: wire.method,
    payerId: wire.payer_id,
    payerName: wire.paid_by,
    isTest: wire.is_test,
  };
}
