import { lt } from 'drizzle-orm';
import type { Portal } from '../portal';
import { attempts, emailChanges, passwordLinks, sessions, viewAsLinks } from './tables';

/** Housekeeping only: whatever reads these rows checks their expiry itself. */
export async function sweepExpired({ db, now }: Portal): Promise<void> {
  for (const table of [sessions, passwordLinks, viewAsLinks, emailChanges]) {
    await db.delete(table).where(lt(table.expiresAt, now()));
  }
  await db.delete(attempts).where(lt(attempts.resetsAt, now()));
}
