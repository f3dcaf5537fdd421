import { phrases, t } from '../../domain';

export const paymentMessages = /* @__PURE__ */ phrases({
  paymentSucceeded: 'Thank you for your payment',
  paymentFailed: 'Sorry, we were unable to process your payment. Please try again or contact us.',
  cardNeedsAuthentication: 'Your bank needs you to confirm this payment.',
  cardNotAuthenticated: 'Your card was not authenticated, so nothing was charged.',
  cardCarriesFee: 'This card carries a transaction fee. Please confirm the new total.',
  cardUnreadable: 'We could not read that card. Please enter it again.',
  cardsUnavailable: 'Card payments are not available. Please pay by bank transfer or contact us.',
  cardsBusy: 'Our card service is busy, so nothing was charged. Please try again in a moment.',
  paymentUnknown:
    'Your card may have been charged. Please look at your card statement, and contact us before you pay again.',
  tooManyCards:
    'Too many card payments have failed, so this card was not charged. Please wait an hour, or contact us.',
  notCharged: 'Nothing was charged.',
  paymentNotMade: 'This payment has not been made, and nothing was charged.',
  paymentClosed: 'This payment has been cancelled, and nothing was charged. Please start again.',
  earlierPaymentArrived: (amount: string): string =>
    t(
      'Your earlier payment of {amount} has just gone through. Please check your booking before you pay more.',
      { amount },
    ),
  bookingCancelled: 'This booking has been cancelled, so it cannot be paid for or changed.',
  bookingOnHold: 'This booking is on hold, so it cannot take payments.',
  fullyPaid: 'This booking is fully paid.',
  amountUnreadable: 'Please enter an amount, such as 250 or 1,250.50',
  amountAmbiguous: 'This amount can be read in two ways. Please write it like 1250 or 1250.00',
  amountNotPositive: 'The amount must be above zero',
  amountDecimals: (currency: string, decimals: number): string =>
    decimals
      ? t('An amount in {currency} can have at most {decimals} decimals', { currency, decimals })
      : t('An amount in {currency} can have no decimals', { currency }),
  amountBelowMinimum: (least: string): string =>
    t('The smallest card payment is {least}', { least }),
  remainderBelowMinimum: (remaining: string, least: string): string =>
    t(
      'The {remaining} that remains is less than the smallest card payment, {least}. Please pay it by bank transfer or contact us.',
      { remaining, least },
    ),
  amountAboveMaximum: (most: string): string =>
    t('The largest card payment is {most}, with any fee', { most }),
  amountAboveRemaining: (remaining: string): string =>
    t('The amount is more than the {remaining} that remains to be paid', { remaining }),
  othersArePaying: (pending: string, payable: string): string =>
    t('A card payment of {pending} is under way on this booking, which leaves {payable} to pay', {
      pending,
      payable,
    }),
  fillCardName: 'Please fill the card name',
  fillCardFields: 'Please fill all card fields',
} as const);
