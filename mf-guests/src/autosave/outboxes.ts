import { bus, sessionStore } from '@gangway/shared/platform';
import { keyOf, type Place } from './edits';
import { createOutbox, type Outbox } from './outbox';
import { recordAnswer, type Answer } from './record-answer';

const outboxes = new Map<string, Outbox>();
const otherTabs = new BroadcastChannel('passenger-answers');

function keyFor(place: Place): string {
  const { viewer } = sessionStore.getState();
  return `${viewer?.id}:${viewer?.isAdminView}:${keyOf(place)}`;
}

/** The signed-in user's outbox for a place: the same one for every page, until the session ends. */
export function outboxFor(place: Place): Outbox {
  const key = keyFor(place);
  const viewerId = sessionStore.getState().viewer?.id;
  const outbox: Outbox =
    outboxes.get(key) ??
    createOutbox(place, {
      isOpen: () => outboxes.get(keyFor(place)) === outbox,
      onAnswer(changes) {
        if (viewerId === undefined) return;
        const answer: Answer = { viewerId, place, changes };
        recordAnswer(answer);
        otherTabs.postMessage(answer);
      },
    });
  outboxes.set(key, outbox);
  return outbox;
}

function sendEverything() {
  outboxes.forEach((outbox) => void outbox.send());
}

bus.on('session:ended', () => outboxes.clear());
otherTabs.addEventListener('message', ({ data }: MessageEvent<Answer>) => recordAnswer(data));
window.addEventListener('storage', () => outboxes.forEach((outbox) => outbox.refresh()));
window.addEventListener('online', sendEverything);
// A phone freezes the timers of a page in the background, and may never wake it.
document.addEventListener('visibilitychange', sendEverything);
