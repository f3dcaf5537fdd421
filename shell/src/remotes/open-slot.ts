import type { LiveRelease } from '@gangway/shared/contract';
import type { ComponentType } from 'react';
import { TooSlowError, loadModule, loadedModule } from './load-module';
import { currentRelease, fallbackRelease, settledRelease } from './release-map';
import { reportFailure } from './report-failure';
import { SLOTS, type SlotName } from './slots';
import { visitTo } from './visits';

/** The live release and two before it. If those all fail, the cause lies elsewhere. */
const MOST_RELEASES_TRIED = 3;

/** Containers that hung in this tab, so that the guest does not wait for them on every visit. */
const stalled = new Set<string>();

export interface OpenSlot {
  Component: ComponentType;
  release: LiveRelease;
}

/** The first error is the telling one: the second try may only have inherited its stalled request. */
function loadWithRetry(release: LiveRelease, module: string): Promise<ComponentType> {
  const first = loadModule(release, module);
  return first.catch(() => loadModule(release, module)).catch(() => first);
}

/** The slot, if its release is known and its module is here. */
export function readySlot(name: SlotName): OpenSlot | undefined {
  const { remote, module } = SLOTS[name];
  const release = visitTo(remote).release ?? settledRelease(remote);
  const Component = release && loadedModule(release, module);
  return release && Component && { Component, release };
}

/**
 * Loads a slot's module, trying twice, and then from earlier releases. `crashed` are those that
 * loaded but would not render. Null when none is left.
 */
export async function openSlot(
  name: SlotName,
  crashed: readonly LiveRelease[] = [],
): Promise<OpenSlot | null> {
  const { remote, module } = SLOTS[name];
  const visit = visitTo(remote);
  const failed = [...crashed];

  while (failed.length < MOST_RELEASES_TRIED) {
    const release =
      failed.length > 0
        ? await fallbackRelease(remote, failed)
        : (visit.release ?? (await currentRelease(remote)));
    if (!release) break;
    if (stalled.has(release.container) && !loadedModule(release, module)) {
      failed.push(release);
      continue;
    }
    try {
      const Component = await loadWithRetry(release, module);
      visit.release = release;
      return { Component, release };
    } catch (error) {
      if (error instanceof TooSlowError) stalled.add(release.container);
      reportFailure(
        { remote, id: release.id, kind: error instanceof TooSlowError ? 'timeout' : 'load' },
        error,
      );
      failed.push(release);
    }
  }
  // Try again then asks afresh, and finds a rollback or a fix.
  visit.release = undefined;
  for (const { container } of failed) stalled.delete(container);
  return null;
}
