import { ERASED_FIELDS, type PassengerDetails } from '@gangway/shared/domain';
import { editShelf, isSendable, keyOf, type Edit, type Place } from './edits';
import { sendEdits, type Verdict } from './send-edits';

const DEBOUNCE_MS = 700;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

export interface OutboxState {
  edits: Edit[];
  /** How the latest request ended; null before the first. */
  verdict: Verdict['kind'] | null;
  /** Tells an outbox that has been emptied from one that was never used. */
  wasEdited: boolean;
  isDurable: boolean;
}

/** One passenger's unsent edits. It outlives the form, so leaving the page interrupts nothing. */
export interface Outbox {
  state: () => OutboxState;
  subscribe: (listener: () => void) => () => void;
  /** Keeps an edit on the device at once, and sends it when the typing pauses. */
  add: (edit: Edit) => void;
  /** Sends, after the same pause, whatever an earlier visit left. */
  resume: () => void;
  /** Sends what can be sent, once any request in flight has ended. */
  send: () => Promise<void>;
  /** Like `send`, but gives refused edits another try: the clash may have been put right. */
  sendAll: () => Promise<void>;
  /** Takes any unsent passport and next of kin off the device. */
  erase: () => void;
  /** Takes in what another tab has written, and stands by in case that tab is closed. */
  refresh: () => void;
}

interface Surroundings {
  /** False for good once the session that opened the outbox is over. */
  isOpen: () => boolean;
  /** `changes` is null when the place is no longer the viewer's to edit. */
  onAnswer: (changes: Partial<PassengerDetails> | null) => void;
}

/** Makes tabs take turns. Browsers offer locks only on secure origins. */
async function withLock(name: string, work: () => Promise<void>): Promise<void> {
  await ('locks' in navigator ? navigator.locks.request(name, work) : work());
}

export function createOutbox(place: Place, { isOpen, onAnswer }: Surroundings): Outbox {
  const shelf = editShelf(place);
  const listeners = new Set<() => void>();
  let state: OutboxState = { edits: shelf.all(), verdict: null, wasEdited: false, isDurable: true };
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;

  function publish(verdict = state.verdict) {
    const wasEdited = state.wasEdited || state.edits.length > 0;
    state = { edits: shelf.all(), verdict, wasEdited, isDurable: shelf.isDurable() };
    listeners.forEach((listener) => listener());
  }

  function sendIn(delayMs: number) {
    clearTimeout(timer);
    timer = setTimeout(() => void send(), delayMs);
  }

  /** An answer says nothing about a field that was edited again while it was on its way. */
  function isUnchanged({ field, entry }: Edit) {
    const latest = shelf.all().find((edit) => edit.field === field);
    return JSON.stringify(latest?.entry) === JSON.stringify(entry);
  }

  function erase() {
    ERASED_FIELDS.forEach((field) => shelf.remove(field));
  }

  function settle(sent: Edit[], verdict: Verdict) {
    if (verdict.kind === 'saved') {
      onAnswer(verdict.changes);
      sent.filter(isUnchanged).forEach(({ field }) => shelf.remove(field));
    } else if (verdict.kind === 'refused') {
      verdict.refused.filter(isUnchanged).forEach((edit) => shelf.put(edit));
    } else if (verdict.kind === 'handed-over') {
      onAnswer(null);
      shelf.all().forEach(({ field }) => shelf.remove(field));
    } else if (verdict.kind === 'erased') {
      erase();
      onAnswer({});
    } else {
      sendIn(retryMs);
    }
    retryMs =
      verdict.kind === 'unanswered' ? Math.min(retryMs * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    publish(verdict.kind);
  }

  async function deliver(): Promise<void> {
    if (!isOpen()) return;
    const ready = shelf.all().filter(isSendable);
    if (ready.length === 0) return publish(state.verdict === 'unanswered' ? null : state.verdict);

    const verdict = await sendEdits(place, ready);
    // The drafts may be someone else's by now, or discarded by a sign-out.
    if (!isOpen()) return;
    settle(ready, verdict);
    if (verdict.kind === 'refused' || verdict.kind === 'erased') await deliver();
  }

  function send() {
    clearTimeout(timer);
    const takeTurn = () => withLock(keyOf(place), deliver);
    queue = queue.then(takeTurn, takeTurn);
    return queue;
  }

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    add(edit) {
      if (!isOpen()) return;
      shelf.put(edit);
      publish();
      sendIn(DEBOUNCE_MS);
    },
    resume: () => sendIn(DEBOUNCE_MS),
    send,
    sendAll() {
      if (isOpen()) shelf.all().forEach((edit) => shelf.put({ ...edit, refusal: undefined }));
      return send();
    },
    erase() {
      if (!isOpen()) return;
      erase();
      publish();
    },
    refresh() {
      if (!isOpen()) return;
      publish();
      if (state.edits.some(isSendable)) sendIn(retryMs);
    },
  };
}
