import { paths } from '@gangway/shared/contract';
import { and, eq, isNull } from 'drizzle-orm';
import { createPasswordLink } from '../../records/accounts/password-links';
import { users } from '../../records/accounts/tables';
import { theRow } from '../../foundation/database/the-row';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';

export interface OpenInvitation {
  bookingId: number;
  passengerId: number;
  email: string;
}

/** `none` is for an address that cannot take the place. */
export type InvitationLink = { way: 'set-password' | 'sign-in'; url: string } | { way: 'none' };

/** A link that ends on the guest's own form. Null once the invitation is accepted or taken back. */
export function createInvitationLink(
  context: Context,
  { bookingId, passengerId, email }: OpenInvitation,
  reference: string,
): Promise<InvitationLink | null> {
  const { id, invitedEmail, acceptedAt } = passengers;
  const isOpen = and(eq(id, passengerId), eq(invitedEmail, email), isNull(acceptedAt));
  const next = `next=${encodeURIComponent(paths.passenger(reference, passengerId))}`;

  return context.db.transaction(async (tx) => {
    // Locked, so that a withdrawal either comes first or finds this link to delete.
    const [place] = await tx.select().from(passengers).where(isOpen).for('share');
    if (!place) return null;
    if (place.userId === null) return { way: 'none' };

    const user = theRow(await tx.select().from(users).where(eq(users.id, place.userId)));
    if (user.passwordHash) {
      const url = `${context.settings.publicUrl}${paths.signIn}?userId=${user.id}&${next}`;
      return { way: 'sign-in', url };
    }
    const url = await createPasswordLink({ ...context, db: tx }, user.id, 'set', bookingId);
    return { way: 'set-password', url: `${url}&${next}` };
  });
}
