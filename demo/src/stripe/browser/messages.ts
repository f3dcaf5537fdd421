export type FieldType = 'cardNumber' | 'cardExpiry' | 'cardCvc';

export const FIELD_NAMES: Record<FieldType, string> = {
  cardNumber: 'Card number',
  cardExpiry: 'Expiry date',
  cardCvc: 'CVC',
};

export interface CardError {
  type: string;
  code?: string;
  message: string;
}

export interface FieldState {
  empty: boolean;
  complete: boolean;
  error: CardError | undefined;
}

/** What Stripe.js resolves with. It reports a failure, and does not throw it. */
export type Result = { error: CardError } | { paymentMethod: object } | { paymentIntent: object };

export interface FieldOptions {
  disabled?: boolean;
  placeholder?: string;
  style?: { base?: { color?: string; fontFamily?: string; fontSize?: string } };
}

/** From the portal's page to a field's frame. `createMethod` comes with a port for its result. */
export type Command =
  | { name: 'update'; options: FieldOptions }
  | { name: 'focus' }
  | { name: 'fill'; value: string }
  | { name: 'createMethod'; key: string; billingDetails: object | undefined };

/** From a field's frame to the portal's page. Never what was typed. */
export type Report =
  { name: 'ready' | 'focus' | 'blur' | 'submit' } | { name: 'change'; state: FieldState };

export async function post(url: string | URL, init: RequestInit): Promise<Result> {
  try {
    return (await (await fetch(url, { method: 'POST', ...init })).json()) as Result;
  } catch {
    const message = 'We could not reach the card processor. Please check your connection.';
    return { error: { type: 'api_connection_error', message } };
  }
}
