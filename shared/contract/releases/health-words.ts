import { counted } from '../../domain';
import type { ReleaseHealth } from './team-schemas';

function tally(tabs: number, failed: number): string {
  return `${failed} failed (${Math.round((100 * failed) / tabs)}%)`;
}

/** A release's figures, as the command and the ops page put them. */
export function describeHealth(remote: string, health: ReleaseHealth): string[] {
  const { tabs, failedTabs, signedOutTabs, failedSignedOutTabs, checkoutsOpened, checkoutsPaid } =
    health;
  return [
    tabs > 0 ? `${counted(tabs, 'tab')}, ${tally(tabs, failedTabs)}` : 'no signed-in tabs',
    signedOutTabs > 0 &&
      `${signedOutTabs} signed out, ${tally(signedOutTabs, failedSignedOutTabs)}`,
    remote === 'payments' &&
      `${counted(checkoutsOpened, 'checkout')} opened, ${checkoutsPaid} paid`,
  ].filter((part) => part !== false);
}
