import { SAVE_OVERTAKEN, messages } from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { sessions } from '../auth/tables';
import type { Database } from '../db/database';
import { Refusal } from '../http/refusal';

/**
 * Refuses a save that a later one has overtaken, as happens to a request that the browser gave up
 * on. Orders compare only within a session, since two devices share no clock.
 */
export async function takeTurn(
  tx: Database,
  { sessionId, passengerId, order }: { sessionId: string; passengerId: number; order: number },
): Promise<void> {
  const isThisSession = eq(sessions.id, sessionId);
  const [session] = await tx
    .select({ saveOrders: sessions.saveOrders })
    .from(sessions)
    .where(isThisSession)
    .for('no key update');
  if (!session || order < (session.saveOrders[passengerId] ?? 0)) {
    throw new Refusal(409, SAVE_OVERTAKEN, messages.saveOvertaken);
  }
  const saveOrders = { ...session.saveOrders, [passengerId]: order };
  await tx.update(sessions).set({ saveOrders }).where(isThisSession);
}
