import { messages } from '@gangway/shared/contract';
import type { Booking, Extra } from '@gangway/shared/domain';
import type { Clock } from '../../foundation/clock';
import type { Database } from '../../foundation/database/connection';
import { offeredExtras } from './offered-extras';
import { notFound } from '../../foundation/http/refusal';

/** An extra for which the booking has a ticket. */
export async function requireBoughtExtra(
  { db, now }: Clock & { db: Database },
  booking: Booking,
  extraId: number,
): Promise<Extra> {
  const extra = (await offeredExtras(db, booking, now())).find(({ id }) => id === extraId);
  if (!extra?.purchases.length) throw notFound(messages.noTicket);
  return extra;
}
