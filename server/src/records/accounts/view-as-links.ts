import { and, eq, gt } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { viewAsLinks } from './tables';

type Link = typeof viewAsLinks.$inferSelect;

/** Gives the link's token. */
export async function addViewAsLink(
  db: Database,
  link: Omit<typeof viewAsLinks.$inferInsert, 'hash'>,
): Promise<string> {
  const token = newSecret();
  await db.insert(viewAsLinks).values({ ...link, hash: hashSecret(token) });
  return token;
}

export async function spendViewAsLink(
  tx: Database,
  token: string,
  now: Date,
): Promise<Link | undefined> {
  const [link] = await tx
    .delete(viewAsLinks)
    .where(and(eq(viewAsLinks.hash, hashSecret(token)), gt(viewAsLinks.expiresAt, now)))
    .returning();
  return link;
}
