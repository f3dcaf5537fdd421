import { declaredPages, pagesNeededAt } from './declared-pages';
import { loadModule } from './load-module';
import { previewToken } from './preview';
import { askOnce, useReleaseMap } from './release-map';
import { SLOTS, type NamedSlot } from './slots';

let firstPage: Promise<unknown> = Promise.resolve();

/** A failure here is left for the slot to meet again, if it is ever shown. */
function load(slots: NamedSlot[]): Promise<unknown> {
  return Promise.allSettled(
    slots.map(async ({ remote, module }) => {
      const release = useReleaseMap.getState()[remote];
      if (release) await loadModule(release, module);
    }),
  );
}

export function preloadSlots(slots: NamedSlot[]): void {
  void load(slots);
}

/** Lets the route's remote load side by side with the booking, instead of after it. */
export function preloadSlotsAt(pathname: string): void {
  // The release that a preview names is not in the map yet.
  if (previewToken()) return;
  void askOnce();
  firstPage = load(pagesNeededAt(pathname));
}

/** Once they are here, moving between pages waits for no file. */
export function preloadSlotsWhenIdle(): void {
  // Most visits open no dialog, so those wait until they are asked for. No guest needs the office.
  const pages = [...declaredPages(), SLOTS.sendDrafts, SLOTS.checkout];
  whenIdle(() => load(pages));
}

export function whenIdle(work: () => unknown): void {
  // The page's own remote goes first: on a slow link anything else would compete with it.
  const run = () => void firstPage.then(work);
  // eslint-disable-next-line browsers/script -- Safari has none, and takes the next line.
  if (typeof requestIdleCallback === 'function') requestIdleCallback(run);
  else setTimeout(run, 1000);
}
