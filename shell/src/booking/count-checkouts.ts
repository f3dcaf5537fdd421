import type { LiveRelease } from '@gangway/shared/contract';
import { bus, watcher } from '@gangway/shared/platform';
import { SLOTS } from '../remotes/slots';

/** By transaction. A card's result can come after its checkout has been left. */
const releaseIds = new Map<string, string>();

function count(kind: 'opened' | 'paid', transaction: string) {
  const id = releaseIds.get(transaction);
  if (id) watcher()?.used(kind, { remote: SLOTS.checkout.remote, id }, transaction.slice(-4));
}

/** A release that takes no money, and throws nothing, shows only in these figures. */
export function countCheckout(transaction: string, { id }: LiveRelease): void {
  releaseIds.set(transaction, id);
  count('opened', transaction);
}

bus.on(
  'payment:completed',
  ({ selection, success }) => success && count('paid', selection.transaction),
);
