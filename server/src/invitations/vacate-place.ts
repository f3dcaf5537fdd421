import { and, eq } from 'drizzle-orm';
import { passwordLinks } from '../auth/tables';
import type { Database } from '../db/database';
import { findCheckouts } from '../desk/close-checkouts';
import { passengers, type PassengerRow } from '../passengers/tables';
import { cancelAttempt } from '../payments/cancel-attempt';
import { paymentAttempts } from '../payments/tables';
import type { Portal } from '../portal';
import { removals } from './tables';

/** Takes a locked place from whoever was invited to it, and tells a guest who had accepted. */
export async function vacatePlace(
  { mail }: Portal,
  tx: Database,
  place: PassengerRow,
): Promise<void> {
  const { id, bookingId, userId, email, invitedEmail, acceptedAt } = place;
  if (userId !== null) {
    await tx
      .delete(passwordLinks)
      .where(and(eq(passwordLinks.userId, userId), eq(passwordLinks.invitedTo, bookingId)));
    await tx.insert(removals).values({ userId, bookingId }).onConflictDoNothing();
    if (acceptedAt) await mail.add(tx, [{ kind: 'guest-removed', userId, bookingId }]);
  }
  await tx
    .update(passengers)
    .set({
      email: email === invitedEmail ? null : email,
      userId: null,
      invitedEmail: null,
      acceptedAt: null,
    })
    .where(eq(passengers.id, id));
}

/**
 * A guest who has been removed can neither finish nor cancel a payment, which would go on holding
 * money and seats. Stripe is asked, so call it once the transaction is over.
 */
export async function cancelPaymentsOf(portal: Portal, vacated: PassengerRow): Promise<void> {
  const { bookingId, userId, acceptedAt } = vacated;
  if (userId === null || !acceptedAt) return;
  const attempts = await findCheckouts(portal.db, bookingId, eq(paymentAttempts.userId, userId));
  for (const attempt of attempts) await cancelAttempt(portal, attempt);
}
