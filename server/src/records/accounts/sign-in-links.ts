import { addHours } from 'date-fns';
import { and, eq, gt, like } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { PASSWORD_LINKS, deletePasswordLinks } from './password-links';
import { passwordLinks, users, type User } from './tables';

// They are kept with the password links, so that whatever ends those ends these. No hash has a colon,
// so neither kind can pass for the other.
const PREFIX = 'sign-in:';

export const SIGN_IN_LINK = PASSWORD_LINKS.reset;

export interface SignInLink {
  userId: number;
  code: string;
}

export async function createSignInLink(
  db: Database,
  userId: number,
  now: Date,
): Promise<SignInLink> {
  const code = newSecret();
  await db.insert(passwordLinks).values({
    hash: PREFIX + hashSecret(code),
    userId,
    expiresAt: addHours(now, SIGN_IN_LINK.hours),
  });
  return { userId, code };
}

/** Nobody, if the link is dead or its guest has since become staff. */
export async function findLinkedGuest(
  db: Database,
  { userId, code }: SignInLink,
  now: Date,
): Promise<User | undefined> {
  const [found] = await db
    .select({ user: users })
    .from(passwordLinks)
    .innerJoin(users, eq(users.id, passwordLinks.userId))
    .where(
      and(
        eq(passwordLinks.hash, PREFIX + hashSecret(code)),
        eq(users.id, userId),
        eq(users.role, 'guest'),
        gt(passwordLinks.expiresAt, now),
      ),
    );
  return found?.user;
}

/** Ends all of the user's. False if this one had been spent already. */
export async function spendSignInLink(
  tx: Database,
  { userId, code }: SignInLink,
): Promise<boolean> {
  const spent = await deletePasswordLinks(tx, userId, like(passwordLinks.hash, `${PREFIX}%`));
  return spent.includes(PREFIX + hashSecret(code));
}
