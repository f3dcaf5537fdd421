import type { Database } from '../../foundation/database/connection';
import { disputes } from './tables';

/** A dispute that is known already keeps its reason. */
export async function saveDispute(
  tx: Database,
  dispute: typeof disputes.$inferInsert,
): Promise<void> {
  const { status, amount, paymentId } = dispute;
  await tx
    .insert(disputes)
    .values(dispute)
    .onConflictDoUpdate({ target: disputes.stripeId, set: { status, amount, paymentId } });
}
