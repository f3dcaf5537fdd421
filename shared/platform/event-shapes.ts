import type { PaymentSelection } from '../domain';
import type { Events } from './events';

/** A test of a value, or of each of an object's fields. Fields that it does not name are allowed. */
type Shape = ((value: unknown) => boolean) | { [field: string]: Shape };

/** The path to the first part of a value that does not fit. */
function misfit(shape: Shape, value: unknown, path = 'payload'): string | undefined {
  if (typeof shape === 'function') return shape(value) ? undefined : path;
  if (typeof value !== 'object' || !value) return path;
  return Object.entries(shape)
    .map(([field, part]) => misfit(part, Reflect.get(value, field), `${path}.${field}`))
    .find(Boolean);
}

const text = (value: unknown) => typeof value === 'string';
const whole = Number.isInteger;
const oneOf =
  (...values: unknown[]) =>
  (value: unknown) =>
    values.includes(value);
const orNone = (shape: Shape) => (value: unknown) =>
  (value ?? null) === null || !misfit(shape, value);

const selection = {
  transaction: text,
  bookingId: whole,
  bookingReference: text,
  guestName: text,
  guestEmail: text,
  currency: text,
  amount: whole,
  fee: whole,
  total: whole,
  feeDescription: orNone(text),
  extra: orNone({ id: whole, orderId: whole, description: text }),
  stripeKey: text,
  stripeJsUrl: orNone(text),
};

type WithPayload = {
  [Name in keyof Events]: Events[Name] extends void ? never : Name;
}[keyof Events];

const SHAPES: Record<WithPayload, Shape> = {
  'brand:identified': {
    brand: orNone({ name: text, colour: text, logoUrl: orNone(text), backgroundUrl: orNone(text) }),
  },
  'checkout:requested': { selection },
  'payment:completed': { selection, success: oneOf(true, false) },
  'dialog:requested': (request) =>
    !misfit({ dialog: oneOf('profile', 'contact') }, request) ||
    !misfit({ dialog: oneOf('invite'), passengerId: whole }, request),
  'toast:requested': { tone: oneOf('success', 'error'), text },
};

/** Throws in the sender, before any listener can trip over the payload. */
export function checkPayload(name: string, payload: unknown): void {
  const shape = (SHAPES as Record<string, Shape | undefined>)[name];
  const path = shape && misfit(shape, payload);
  if (path) throw new TypeError(`The event ${name} has a wrong ${path}.`);
}

/** For a selection that comes back from outside the page, such as from the browser's history. */
export function isPaymentSelection(value: unknown): value is PaymentSelection {
  return !misfit(selection, value);
}
