import type { Context } from '../context';
import { isRefusal } from '../../foundation/stripe/gateway-refusal';
import { bookingsWithTestMoney } from '../refunds/test-money';

/** Logs, as errors, what ops should learn about the keys before a guest does. */
export async function checkStripe(context: Context): Promise<void> {
  const { gateway, log } = context;
  if (!gateway) return;
  const references = gateway.isLive ? await bookingsWithTestMoney(context) : [];
  if (references.length > 0) {
    log.error(
      { references },
      'test money counts as paid; take it off these bookings in the office',
    );
  }
  await gateway.checkKey().catch((error: unknown) => {
    // The gateway has logged that one.
    if (!isRefusal(error, 'key')) throw error;
  });
}
