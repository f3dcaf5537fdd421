import { and, eq } from 'drizzle-orm';
import { passwordLinks } from '../../records/accounts/tables';
import type { Database } from '../../foundation/database/database';
import { findCheckouts } from '../../records/payments/close-checkouts';
import { passengers, type PassengerRow } from '../../records/passengers/tables';
import { cancelAttempt } from '../payments/cancel-attempt';
import { paymentAttempts } from '../../records/payments/tables';
import type { Context } from '../context';
import { removals } from '../../records/passengers/removal-tables';

/** Takes a locked place from whoever was invited to it, and tells a guest who had accepted. */
export async function vacatePlace(
  { mail }: Context,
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
export async function cancelPaymentsOf(context: Context, vacated: PassengerRow): Promise<void> {
  const { bookingId, userId, acceptedAt } = vacated;
  if (userId === null || !acceptedAt) return;
  const attempts = await findCheckouts(context.db, bookingId, eq(paymentAttempts.userId, userId));
  for (const attempt of attempts) await cancelAttempt(context, attempt);
}
