import { BLANK_DETAILS } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import { passwordLinks } from '../auth/tables';
import type { Database } from '../db/database';
import { passengers, type PassengerRow } from '../passengers/tables';
import { removals } from './tables';

/**
 * Takes a locked place from whoever was invited to it. What the lead entered stays; what a guest
 * has made their own does not. Payments belong to the place, and so are not touched.
 */
export async function vacatePlace(tx: Database, place: PassengerRow): Promise<void> {
  const { id, bookingId, userId, email, invitedEmail, acceptedAt } = place;
  if (userId !== null) {
    await tx
      .delete(passwordLinks)
      .where(and(eq(passwordLinks.userId, userId), eq(passwordLinks.invitedTo, bookingId)));
    await tx.insert(removals).values({ userId, bookingId }).onConflictDoNothing();
  }
  const details = acceptedAt
    ? { ...BLANK_DETAILS, tenure: place.tenure + 1 }
    : { email: email === invitedEmail ? null : email };
  await tx
    .update(passengers)
    .set({ ...details, userId: null, invitedEmail: null, acceptedAt: null })
    .where(eq(passengers.id, id));
}
