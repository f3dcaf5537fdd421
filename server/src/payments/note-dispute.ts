import { formatMoney } from '@gangway/shared/domain';
import { and, ne, notInArray } from 'drizzle-orm';
import type Stripe from 'stripe';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { disputes, type Attempt } from './tables';

/** Events come in any order, so nothing overwrites a verdict. */
const CLOSED = ['won', 'lost', 'warning_closed', 'prevented'];

export async function noteDispute(
  { db, now }: Portal,
  { bookingId, currency }: Attempt,
  { id: stripeId, amount, reason, status }: Stripe.Dispute,
): Promise<void> {
  await db.transaction(async (tx) => {
    const [changed] = await tx
      .insert(disputes)
      .values({ stripeId, bookingId, amount, currency, reason, status })
      .onConflictDoUpdate({
        target: disputes.stripeId,
        set: { status },
        setWhere: and(ne(disputes.status, status), notInArray(disputes.status, CLOSED)),
      })
      .returning();
    if (!changed) return;
    const detail = `${formatMoney(amount, currency)}, ${reason}: ${status}`.replaceAll('_', ' ');
    await recordActivity(tx, { at: now(), actor: 'Stripe', action: 'dispute', bookingId, detail });
  });
}
