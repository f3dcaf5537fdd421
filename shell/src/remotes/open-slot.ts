import type { LiveRelease } from '@gangway/shared/contract';
import { watcher } from '@gangway/shared/platform';
import type { ComponentType, ReactNode } from 'react';
import { TooSlowError, loadModule, loadedModule } from './load-module';
import { currentRelease, fallbackRelease, settledRelease } from './release-map';
import { moduleIn, type Slot } from './slots';
import { setVisitedRelease, visitedRelease } from './visits';

/** The live release and two before it. If those all fail, the cause lies elsewhere. */
const MOST_RELEASES_TRIED = 3;

/** Containers that hung in this tab, so that the guest does not wait for them on every visit. */
const stalled = new Set<string>();

export interface OpenSlot {
  Component: ComponentType<{ children?: ReactNode }>;
  release: LiveRelease;
}

/** The first error is the telling one: the second try may only have inherited its stalled request. */
function loadWithRetry(release: LiveRelease, module: string): Promise<ComponentType> {
  const first = loadModule(release, module);
  return first.catch(() => loadModule(release, module)).catch(() => first);
}

/** The slot, if its release is known and its module is here. */
export function readySlot(slot: Slot): OpenSlot | undefined {
  const release = visitedRelease(slot.remote) ?? settledRelease(slot.remote);
  const module = release && moduleIn(release, slot);
  const Component = module ? loadedModule(release, module) : undefined;
  return release && Component && { Component, release };
}

/**
 * Loads a slot's module, trying twice, and then from earlier releases. `crashed` are those that
 * loaded but would not render. Null when none is left.
 */
export async function openSlot(
  slot: Slot,
  crashed: readonly LiveRelease[] = [],
): Promise<OpenSlot | null> {
  const { remote } = slot;
  const failed = [...crashed];

  while (failed.length < MOST_RELEASES_TRIED) {
    const release =
      failed.length > 0
        ? await fallbackRelease(remote, failed)
        : (visitedRelease(remote) ?? (await currentRelease(remote)));
    if (!release) break;
    const module = moduleIn(release, slot);
    if (!module || (stalled.has(release.container) && !loadedModule(release, module))) {
      failed.push(release);
      continue;
    }
    try {
      const Component = await loadWithRetry(release, module);
      setVisitedRelease(remote, release);
      return { Component, release };
    } catch (error) {
      if (error instanceof TooSlowError) stalled.add(release.container);
      const kind = error instanceof TooSlowError ? 'timeout' : 'load';
      watcher()?.failed(kind, error, { remote, id: release.id });
      failed.push(release);
    }
  }
  // Try again then asks afresh, and finds a rollback or a fix.
  setVisitedRelease(remote, undefined);
  for (const { container } of failed) stalled.delete(container);
  return null;
}
