import { lt } from 'drizzle-orm';
import type { Clock } from '../../foundation/clock';
import type { Database } from '../../foundation/database/connection';
import { attempts, emailChanges, passwordLinks, sessions, viewAsLinks } from './tables';

/** Housekeeping only: whatever reads these rows checks their expiry itself. */
export async function sweepExpired({ db, now }: Clock & { db: Database }): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, now()));
  await db.delete(passwordLinks).where(lt(passwordLinks.expiresAt, now()));
  await db.delete(viewAsLinks).where(lt(viewAsLinks.expiresAt, now()));
  await db.delete(emailChanges).where(lt(emailChanges.expiresAt, now()));
  await db.delete(attempts).where(lt(attempts.resetsAt, now()));
}
