import { pagesOf, pathsOverlap, type LiveRelease } from '@gangway/shared/contract';
import slots from './slots.json';

/** A module that the shell mounts by name, such as the Checkout or a dialog. */
export interface NamedSlot {
  remote: string;
  module: string;
}

/** A place for a remote's module. Each release says which of its modules is at a path. */
export type Slot = NamedSlot | { remote: string; path: string };

export const SLOTS: Record<keyof typeof slots, NamedSlot> = slots;

export function moduleIn(release: LiveRelease, slot: Slot): string | undefined {
  if (!('path' in slot)) return slot.module;
  return pagesOf(slot.remote, release).find(({ path }) => pathsOverlap(path, slot.path))?.module;
}
