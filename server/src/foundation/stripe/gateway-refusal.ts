/**
 * - `card`: the card or the amount will not do
 * - `request`: something else about the request is wrong
 * - `missing`: this key sees no such object, as it is of another account or mode
 * - `key`: the key is revoked or wrong, or may not do this
 * - `busy`: too many requests, so the same one may work later
 */
export type RefusalReason = 'card' | 'request' | 'missing' | 'key' | 'busy';

/**
 * Stripe has said no, so this request did nothing. After any other error, nobody knows what it did.
 * The message is for a guest, and the cause holds Stripe's own words.
 */
export class GatewayRefusal extends Error {
  declare readonly cause: Error | undefined;

  constructor(
    readonly reason: RefusalReason,
    message: string,
    cause?: Error,
  ) {
    super(message, { cause });
  }
}

export function isRefusal(error: unknown, ...reasons: RefusalReason[]): error is GatewayRefusal {
  return error instanceof GatewayRefusal && reasons.includes(error.reason);
}
