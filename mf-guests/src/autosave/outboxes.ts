import { bus, sessionStore } from '@gangway/shared/platform';
import { keyOf, placesWithEdits, tenureOf, type Place } from './edits';
import { createOutbox, type Outbox } from './outbox';
import { recordSave, type ConfirmedSave } from './record-save';

const outboxes = new Map<string, Outbox>();
const otherTabs = new BroadcastChannel('passenger-answers');
const listeners = new Set<() => void>();
let revision = 0;

/** Tells of a change to any outbox. */
export const allOutboxes = {
  revision: (): number => revision,
  subscribe: (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

/** Tenures only go up, so even an old booking is never wrong about whose time is over. */
function earliestTenure({ bookingId, passengerId }: Place): number {
  const booking = sessionStore.getState().summary?.booking;
  if (booking?.id !== bookingId) return 0;
  const passenger = booking.passengers.find(({ id }) => id === passengerId);
  // It may be newer than this tab's booking. If it is gone, the server will say so.
  if (!passenger) return 0;
  return tenureOf(passenger) + (passenger.details ? 0 : 1);
}

function keyFor(place: Place): string {
  const { viewer } = sessionStore.getState();
  return `${viewer?.id}:${viewer?.isAdminView}:${keyOf(place)}`;
}

/** The signed-in user's outbox for a place: the same one for every page, until the session ends. */
export function outboxFor(place: Place): Outbox {
  const key = keyFor(place);
  const viewerId = sessionStore.getState().viewer?.id;
  const opened = outboxes.get(key);
  if (opened) return opened;

  const outbox: Outbox = createOutbox(place, {
    isOpen: () => outboxes.get(keyFor(place)) === outbox,
    earliestTenure: () => earliestTenure(place),
    onSaved(changes, tenure) {
      if (viewerId === undefined) return;
      const save: ConfirmedSave = { viewerId, place, tenure, changes };
      recordSave(save);
      otherTabs.postMessage(save);
    },
  });
  outbox.subscribe(() => {
    revision += 1;
    listeners.forEach((listener) => listener());
  });
  outboxes.set(key, outbox);
  return outbox;
}

function sendEverything() {
  outboxes.forEach((outbox) => void outbox.send());
}

bus.on('session:ended', () => outboxes.clear());
bus.on('drafts:wanted', () => {
  // Another tab's drafts have no outbox here yet.
  placesWithEdits().forEach((place) => outboxFor(place));
  sendEverything();
});
sessionStore.subscribe(() => outboxes.forEach((outbox) => outbox.checkTenure()));
otherTabs.addEventListener('message', ({ data }: MessageEvent<ConfirmedSave>) => recordSave(data));
window.addEventListener('storage', () => outboxes.forEach((outbox) => outbox.refresh()));
window.addEventListener('online', sendEverything);
// A phone freezes the timers of a page in the background, and may never wake it.
document.addEventListener('visibilitychange', sendEverything);
