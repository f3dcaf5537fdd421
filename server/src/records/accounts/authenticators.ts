import { and, arrayContains, eq, isNull, lt, sql } from 'drizzle-orm';
import { Secret, TOTP } from 'otpauth';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { hashSecret } from '../../foundation/secrets';
import { authenticators } from './tables';

const STEP_MS = 30_000;
const RECOVERY_CODES = 8;

export type Authenticator = typeof authenticators.$inferSelect;

const plain = (code: string) => code.replace(/[\s-]/g, '').toUpperCase();

export async function findAuthenticator(
  db: Database,
  userId: number,
): Promise<Authenticator | undefined> {
  return (await db.select().from(authenticators).where(eq(authenticators.id, userId)))[0];
}

/** Each asking gives a new secret, so that nobody who saw an earlier one can make codes. */
export async function startAuthenticator(db: Database, userId: number): Promise<Authenticator> {
  const secret = new Secret().base32;
  await db
    .insert(authenticators)
    .values({ id: userId, secret })
    .onConflictDoUpdate({
      target: authenticators.id,
      set: { secret },
      setWhere: isNull(authenticators.recoveryHashes),
    });
  return theRow(await db.select().from(authenticators).where(eq(authenticators.id, userId)));
}

export function addressForApp({ secret }: Authenticator, issuer: string, label: string): string {
  return new TOTP({ issuer, label, secret }).toString();
}

/** Takes a code from the app or a recovery code, each only once. */
export async function spendCode(
  tx: Database,
  { id, secret }: Authenticator,
  given: string,
  now: Date,
): Promise<boolean> {
  const { lastStep, recoveryHashes } = authenticators;
  const [token, timestamp] = [plain(given), now.getTime()];
  const drift = /^\d{6}$/.test(token) ? new TOTP({ secret }).validate({ token, timestamp }) : null;
  const [step, hash] = [Math.floor(timestamp / STEP_MS) + (drift ?? 0), hashSecret(token)];
  const spent = await tx
    .update(authenticators)
    .set(
      drift === null
        ? { recoveryHashes: sql`array_remove(${recoveryHashes}, ${hash})` }
        : { lastStep: step },
    )
    .where(
      and(
        eq(authenticators.id, id),
        drift === null ? arrayContains(recoveryHashes, [hash]) : lt(lastStep, step),
      ),
    )
    .returning({ id: authenticators.id });
  return spent.length > 0;
}

/** Ends any earlier ones. */
export async function issueRecoveryCodes(tx: Database, userId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => new Secret({ size: 10 }).base32);
  await tx
    .update(authenticators)
    .set({ recoveryHashes: codes.map(hashSecret) })
    .where(eq(authenticators.id, userId));
  return codes.map((code) => code.replace(/(.{4})(?=.)/g, '$1-'));
}

export async function removeAuthenticator(tx: Database, userId: number): Promise<void> {
  await tx.delete(authenticators).where(eq(authenticators.id, userId));
}
