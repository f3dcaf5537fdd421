import { Refusal } from '../http/refusal';

/** An admin's call about one booking's money. */
export interface OfficeCall {
  reference: string;
  actor: string;
  idempotencyKey: string | undefined;
}

export function keyReused(): Refusal {
  const cause = 'This Idempotency-Key was already used on this booking with other details.';
  return new Refusal(409, 'IDEMPOTENCY_KEY_REUSED', cause);
}
