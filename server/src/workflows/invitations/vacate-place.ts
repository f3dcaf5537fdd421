import { eq } from 'drizzle-orm';
import { deletePasswordLinks } from '../../records/accounts/password-links';
import { passwordLinks } from '../../records/accounts/tables';
import type { Database } from '../../foundation/database/database';
import { noteRemoval } from '../../records/passengers/removals';
import { updatePlace } from '../../records/passengers/save-place';
import { findCheckouts } from '../../records/payments/close-checkouts';
import type { PassengerRow } from '../../records/passengers/tables';
import { cancelAttempt } from '../payments/cancel-attempt';
import { paymentAttempts } from '../../records/payments/tables';
import type { Context } from '../context';
import { guestRemovedMail } from './guest-removed-mail';

/** Takes a locked place from whoever was invited to it, and tells a guest who had accepted. */
export async function vacatePlace(
  { mail }: Context,
  tx: Database,
  place: PassengerRow,
): Promise<void> {
  const { id, bookingId, userId, email, invitedEmail, acceptedAt, language: invitedIn } = place;
  if (userId !== null) {
    await deletePasswordLinks(tx, userId, eq(passwordLinks.invitedTo, bookingId));
    await noteRemoval(tx, userId, bookingId);
    if (acceptedAt) await mail.add(tx, [guestRemovedMail({ userId, bookingId, invitedIn })]);
  }
  await updatePlace(tx, id, {
    email: email === invitedEmail ? null : email,
    userId: null,
    invitedEmail: null,
    acceptedAt: null,
    language: null,
  });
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
