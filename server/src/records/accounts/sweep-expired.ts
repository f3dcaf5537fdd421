import { lt } from 'drizzle-orm';
import type { Context } from '../../workflows/context';
import { attempts, emailChanges, passwordLinks, sessions, viewAsLinks } from './tables';

/** Housekeeping only: whatever reads these rows checks their expiry itself. */
export async function sweepExpired({ db, now }: Context): Promise<void> {
  for (const table of [sessions, passwordLinks, viewAsLinks, emailChanges]) {
    await db.delete(table).where(lt(table.expiresAt, now()));
  }
  await db.delete(attempts).where(lt(attempts.resetsAt, now()));
}
