import type { Portal } from '../portal';
import { isRefusal } from './gateway-refusal';
import { bookingsWithTestMoney } from './test-money';

/** Logs, as errors, what ops should learn about the keys before a guest does. */
export async function checkStripe(portal: Portal): Promise<void> {
  const { gateway, log } = portal;
  if (!gateway) return;
  const references = gateway.isLive ? await bookingsWithTestMoney(portal) : [];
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
