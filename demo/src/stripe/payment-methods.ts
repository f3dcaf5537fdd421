import { z } from 'zod';
import { newId, type Account, type PaymentMethod } from './account';
import { TEST_CARDS, type TestCard } from './cards';
import { noSuch, StripeRefusal } from './errors';
import { integer } from './params';

const methodOf = <Card extends z.ZodRawShape>(card: Card) =>
  z.strictObject({
    type: z.literal('card'),
    card: z.strictObject(card),
    billing_details: z.strictObject({ name: z.string(), email: z.string() }).partial().optional(),
  });

export const tokenParams = methodOf({ token: z.string() });

/** Only the card form may send these, with the publishable key. */
export const cardParams = methodOf({
  number: z.string(),
  exp_month: integer,
  exp_year: integer,
  cvc: z.string().regex(/^\d{3,4}$/),
});

function cardNamed(prefix: string, id: string): TestCard | undefined {
  return TEST_CARDS.find(({ names }) => names.some((name) => prefix + name === id));
}

function describe(id: string, { country, number }: TestCard): PaymentMethod {
  const exp_year = new Date().getFullYear() + 1;
  return {
    id,
    object: 'payment_method',
    type: 'card',
    billing_details: { name: null, email: null },
    card: { brand: 'visa', country, last4: number.slice(-4), exp_month: 12, exp_year },
  };
}

export function findMethod(account: Account, id: string, statusIfMissing = 404): PaymentMethod {
  const card = cardNamed('pm_card_', id);
  const method = card ? describe(id, card) : account.methods.find((each) => each.id === id);
  if (!method) throw noSuch('PaymentMethod', id, statusIfMissing);
  return method;
}

/** No number is kept: the last four digits tell the test cards apart. */
export function cardBehind(method: PaymentMethod): TestCard | undefined {
  return TEST_CARDS.find(({ number }) => number.endsWith(method.card.last4));
}

export function createMethodFromToken(
  account: Account,
  { card: { token }, billing_details }: z.output<typeof tokenParams>,
): PaymentMethod {
  const card = cardNamed('tok_', token);
  if (!card) throw noSuch('token', token, 400);
  const method = describe(newId('pm'), card);
  Object.assign(method.billing_details, billing_details);
  account.methods.push(method);
  return method;
}

export function createMethodFromCard(
  account: Account,
  { card: { number, exp_month, exp_year }, billing_details }: z.output<typeof cardParams>,
): PaymentMethod {
  const card = TEST_CARDS.find((each) => each.number === number);
  if (!card) {
    throw new StripeRefusal(402, {
      type: 'card_error',
      code: 'card_declined',
      decline_code: 'test_mode_live_card',
      message: 'This is a simulation, which takes only the test cards listed.',
    });
  }
  const method = describe(newId('pm'), card);
  Object.assign(method.card, { exp_month, exp_year });
  Object.assign(method.billing_details, billing_details);
  account.methods.push(method);
  return method;
}
