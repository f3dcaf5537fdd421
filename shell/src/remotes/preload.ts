import { loadModule } from './load-module';
import { previewToken } from './preview';
import { askOnce, useReleaseMap } from './release-map';
import { SLOTS, SLOT_NAMES, slotsAt, type SlotName } from './slots';

let firstPage: Promise<unknown> = Promise.resolve();

/** A failure here is left for the slot to meet again, if it is ever shown. */
function load(names: SlotName[]): Promise<unknown> {
  return Promise.allSettled(
    names.map(async (name) => {
      const { remote, module } = SLOTS[name];
      const release = useReleaseMap.getState()[remote];
      if (release) await loadModule(release, module);
    }),
  );
}

export function preloadSlots(names: SlotName[]): void {
  void load(names);
}

/** Lets the route's remote load side by side with the booking, instead of after it. */
export function preloadSlotsAt(pathname: string): void {
  // The release that a preview names is not in the map yet.
  if (previewToken()) return;
  void askOnce();
  firstPage = load(slotsAt(pathname));
}

/** Once they are here, moving between pages waits for no file. */
export function preloadSlotsWhenIdle(): void {
  // Most visits open no dialog, so those wait until they are asked for. No guest needs the office.
  const pages = SLOT_NAMES.filter((name) => !['dialogs', 'office'].includes(SLOTS[name].remote));
  // The page's own remote goes first: on a slow link the others would compete with it.
  const preloadAll = () => void firstPage.then(() => load(pages));
  // eslint-disable-next-line browsers/script -- Safari has none, and takes the next line.
  if (typeof requestIdleCallback === 'function') requestIdleCallback(preloadAll);
  else setTimeout(preloadAll, 1000);
}
