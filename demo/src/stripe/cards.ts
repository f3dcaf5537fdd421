export type Decline = 'generic_decline' | 'insufficient_funds';

export interface TestCard {
  /** What follows `pm_card_` and `tok_` in the ids that stand for this card. */
  names: string[];
  number: string;
  country: string;
  result: string;
  asksFor3dSecure?: true;
  decline?: Decline;
}

/** Stripe's own test cards, so that the same numbers work in its sandbox. */
export const TEST_CARDS: TestCard[] = [
  { names: ['de'], number: '4000002760000016', country: 'DE', result: 'Pays, from Germany' },
  { names: ['gb'], number: '4000008260000000', country: 'GB', result: 'Pays, from the UK' },
  { names: ['visa', 'us'], number: '4242424242424242', country: 'US', result: 'Pays, from the US' },
  {
    names: ['authenticationRequired'],
    number: '4000002760003184',
    country: 'DE',
    result: 'Asks for 3D Secure',
    asksFor3dSecure: true,
  },
  {
    names: ['authenticationRequiredChargeDeclinedInsufficientFunds'],
    number: '4000008260003178',
    country: 'GB',
    result: '3D Secure, then no funds',
    asksFor3dSecure: true,
    decline: 'insufficient_funds',
  },
  {
    names: ['chargeDeclined', 'visa_chargeDeclined'],
    number: '4000000000000002',
    country: 'US',
    result: 'Declined',
    decline: 'generic_decline',
  },
  {
    names: ['chargeDeclinedInsufficientFunds', 'visa_chargeDeclinedInsufficientFunds'],
    number: '4000000000009995',
    country: 'US',
    result: 'No funds',
    decline: 'insufficient_funds',
  },
];
