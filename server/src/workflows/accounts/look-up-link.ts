import type { LinkAccount } from '@gangway/shared/contract';
import { inTripOrder } from '@gangway/shared/domain';
import { and, arrayContains, eq, gt } from 'drizzle-orm';
import { findLinkedGuest, type SignInLink } from '../../records/accounts/sign-in-links';
import { findBookings } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { hashSecret } from '../../foundation/secrets';
import { emailChanges, passwordLinks, users } from '../../records/accounts/tables';

/** An account belongs to no brand, so it wears that of the trip it was invited to, or its next. */
async function describeAccount(
  { db, now }: Context,
  { userId, email, invitedTo }: { userId: number; email: string; invitedTo?: number | null },
): Promise<LinkAccount> {
  const trips = inTripOrder(await findBookings(db, { kind: 'guest', userId, email }), now());
  const trip = trips.find(({ id }) => id === invitedTo) ?? trips[0];
  if (!trip) return { email, brand: null };
  const { abbr, name, colour, logoUrl, backgroundUrl } = trip.brand;
  return { email, brand: { abbr, name, colour, logoUrl, backgroundUrl } };
}

/** Spends nothing. A dead link, a wrong code and an unknown user all give null. */
export async function lookUpPasswordLink(
  context: Context,
  { userId, resetCode }: { userId: number; resetCode: string },
): Promise<LinkAccount | null> {
  const [link] = await context.db
    .select({ email: users.email, invitedTo: passwordLinks.invitedTo })
    .from(passwordLinks)
    .innerJoin(users, eq(users.id, passwordLinks.userId))
    .where(
      and(
        eq(passwordLinks.userId, userId),
        eq(passwordLinks.hash, hashSecret(resetCode)),
        gt(passwordLinks.expiresAt, context.now()),
      ),
    );
  return link ? describeAccount(context, { userId, ...link }) : null;
}

/** Names only the new address, since a mistyped one puts the link in a stranger's hands. */
export async function lookUpEmailLink(
  context: Context,
  { userId, code }: { userId: number; code: string },
): Promise<LinkAccount | null> {
  const [change] = await context.db
    .select({ email: emailChanges.newEmail })
    .from(emailChanges)
    .where(
      and(
        eq(emailChanges.userId, userId),
        arrayContains(emailChanges.linkHashes, [hashSecret(code)]),
        gt(emailChanges.expiresAt, context.now()),
      ),
    );
  return change ? describeAccount(context, { userId, ...change }) : null;
}

export async function lookUpSignInLink(
  context: Context,
  link: SignInLink,
): Promise<LinkAccount | null> {
  const user = await findLinkedGuest(context.db, link, context.now());
  return user ? describeAccount(context, { userId: user.id, email: user.email }) : null;
}
