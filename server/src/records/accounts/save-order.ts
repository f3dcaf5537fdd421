import { SAVE_OVERTAKEN, messages } from '@gangway/shared/contract';
import { and, eq, sql } from 'drizzle-orm';
import { sessions } from './tables';
import type { Database } from '../../foundation/database/database';
import { oncePerHandle } from '../../foundation/database/once-per-handle';
import { Refusal } from '../../foundation/http/refusal';

const raiseOrder = oncePerHandle((db) => {
  const { id, saveOrders } = sessions;
  const place = sql`${sql.placeholder('passengerId')}::text`;
  const order = sql`${sql.placeholder('order')}::numeric`;
  const isLatest = sql`coalesce((${saveOrders} ->> ${place})::numeric, 0) <= ${order}`;
  return db
    .update(sessions)
    .set({ saveOrders: sql`${saveOrders} || jsonb_build_object(${place}, ${order})` })
    .where(and(eq(id, sql.placeholder('sessionId')), isLatest))
    .returning({ id })
    .prepare('raise a save order');
});

/**
 * Refuses a save that a later one has overtaken, as happens to a request that the browser gave up
 * on. Orders compare only within a session, since two devices share no clock.
 */
export async function claimSaveOrder(
  tx: Database,
  { sessionId, passengerId, order }: { sessionId: string; passengerId: number; order: number },
): Promise<void> {
  const taken = await raiseOrder(tx).execute({ sessionId, passengerId, order });
  if (taken.length === 0) throw new Refusal(409, SAVE_OVERTAKEN, messages.saveOvertaken);
}
