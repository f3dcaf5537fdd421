import { paths } from '@gangway/shared/contract';
import { and, eq, isNull } from 'drizzle-orm';
import { createPasswordLink } from '../auth/password-links';
import { users } from '../auth/tables';
import { theRow } from '../db/the-row';
import { passengers } from '../passengers/tables';
import type { Portal } from '../portal';

export interface OpenInvitation {
  bookingId: number;
  passengerId: number;
  email: string;
}

/** `none` is for an address that cannot take the place. */
export type InvitationLink = { way: 'set-password' | 'sign-in'; url: string } | { way: 'none' };

/** A link that ends on the guest's own form. Null once the invitation is accepted or taken back. */
export function createInvitationLink(
  portal: Portal,
  { bookingId, passengerId, email }: OpenInvitation,
  reference: string,
): Promise<InvitationLink | null> {
  const { id, invitedEmail, acceptedAt } = passengers;
  const isOpen = and(eq(id, passengerId), eq(invitedEmail, email), isNull(acceptedAt));
  const next = `next=${encodeURIComponent(paths.passenger(reference, passengerId))}`;

  return portal.db.transaction(async (tx) => {
    // Locked, so that a withdrawal either comes first or finds this link to delete.
    const [place] = await tx.select().from(passengers).where(isOpen).for('share');
    if (!place) return null;
    if (place.userId === null) return { way: 'none' };

    const user = theRow(await tx.select().from(users).where(eq(users.id, place.userId)));
    if (user.passwordHash) {
      const url = `${portal.settings.publicUrl}${paths.signIn}?userId=${user.id}&${next}`;
      return { way: 'sign-in', url };
    }
    const url = await createPasswordLink({ ...portal, db: tx }, user.id, 'set', bookingId);
    return { way: 'set-password', url: `${url}&${next}` };
  });
}
