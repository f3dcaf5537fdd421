import type { Account } from './account';
import type { Faults } from './faults';
import type { Webhooks } from './webhooks';

/** The parts of a running simulator. */
export interface Simulation {
  account: Account;
  faults: Faults;
  webhooks: Webhooks;
  /** Follows every change: saves the account, then sends the webhooks that are due. */
  commit: () => void;
}
