import { setImmediate as nextTurn } from 'node:timers/promises';

/** The garbage of larger batches lives long enough to swell the heap. */
const BATCH_SIZE = 250;

/** Hands out `items` in slices, and lets other requests run between them. */
export async function* inBatches<Item>(
  items: readonly Item[],
  onDone?: (count: number) => void,
): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    yield items.slice(start, start + BATCH_SIZE);
    onDone?.(Math.min(start + BATCH_SIZE, items.length));
    await nextTurn();
  }
}
