import { messages } from '@gangway/shared/contract';
import type { Booking, Extra } from '@gangway/shared/domain';
import { offeredExtras } from './offered-extras';
import { notFound } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';

/** An extra for which the booking has a ticket. */
export async function requireBoughtExtra(
  { db, now }: Context,
  booking: Booking,
  extraId: number,
): Promise<Extra> {
  const extra = (await offeredExtras(db, booking, now())).find(({ id }) => id === extraId);
  if (!extra?.purchases.length) throw notFound(messages.noTicket);
  return extra;
}
