import { ERASED_FIELDS, type PassengerDetails, type PassengerField } from '@gangway/shared/domain';
import { isSame } from '../is-same';
import {
  checksum,
  editStorage,
  isSendable,
  keyOf,
  tenureOf,
  type Detail,
  type Edit,
  type Place,
} from './edits';
import { sendEdits, type SaveResult } from './send-edits';

const DEBOUNCE_MS = 700;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

export interface OutboxState {
  edits: Edit[];
  /** How the latest request ended; null before the first. */
  result: SaveResult['kind'] | null;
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
  /** Lets a field's held value go, now that the guest has finished with it. */
  release: (field: PassengerField) => void;
  /** Settles a dispute: the edit is to replace `saved`, which the guest has now seen. */
  insist: (field: PassengerField, saved: Detail) => void;
  /** Settles a dispute the other way. */
  discard: (field: PassengerField) => void;
  /** Sends, after the same pause, whatever an earlier visit left. */
  resume: () => void;
  /** Sends what can be sent, once any request in flight has ended. */
  send: () => Promise<void>;
  /** Like `send`, but gives refused edits another try: the clash may have been put right. */
  sendAll: () => Promise<void>;
  /** Takes any unsent passport and next of kin off the device. */
  erase: () => void;
  /** Takes the edits off the device if the place has passed to someone else. */
  checkTenure: () => void;
  /** Takes in what another tab has written, and stands by in case that tab is closed. */
  refresh: () => void;
}

interface OutboxOptions {
  /** False for good once the session that opened the outbox is over. */
  isOpen: () => boolean;
  /** The earliest tenure whose edits may still be the viewer's to make. */
  earliestTenure: () => number;
  /** What the server holds in that tenure: null when it is no longer the viewer's to edit. */
  onSaved: (changes: Partial<PassengerDetails> | null, tenure?: number) => void;
}

/** Makes tabs take turns. Browsers offer locks only on secure origins. */
async function withLock(name: string, work: () => Promise<void>): Promise<void> {
  await ('locks' in navigator ? navigator.locks.request(name, work) : work());
}

const wasAttempted = (edit: Edit, value: Detail) =>
  edit.attempts?.some((attempt) => isSame(attempt, value));

export function createOutbox(place: Place, options: OutboxOptions): Outbox {
  const { isOpen, earliestTenure, onSaved } = options;
  const storage = editStorage(place);
  const listeners = new Set<() => void>();
  let state: OutboxState = { edits: [], result: null, wasEdited: false, isDurable: true };
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;

  /** Another tab may know of a later tenure than this one does. True if any edit went. */
  function dropBefore(tenure: number): boolean {
    const edits = storage.all();
    const current = Math.max(tenure, ...edits.map(tenureOf));
    const outdated = edits.filter((edit) => tenureOf(edit) < current);
    outdated.forEach(({ field }) => storage.remove(field));
    return outdated.length > 0;
  }

  function publish(latest = state.result) {
    const result = dropBefore(earliestTenure()) ? 'handed-over' : latest;
    const wasEdited = result !== 'handed-over' && (state.wasEdited || state.edits.length > 0);
    state = { edits: storage.all(), result, wasEdited, isDurable: storage.isDurable() };
    listeners.forEach((listener) => listener());
  }

  function checkTenure() {
    if (isOpen() && dropBefore(earliestTenure())) publish('handed-over');
  }

  function sendIn(delayMs: number) {
    clearTimeout(timer);
    timer = setTimeout(() => void send(), delayMs);
  }

  function keep(edit: Edit) {
    storage.put(edit);
    publish();
    sendIn(DEBOUNCE_MS);
  }

  function erase() {
    ERASED_FIELDS.forEach((field) => storage.remove(field));
  }

  /** `edit` is the field as it stands now, which may have been typed in since `sent` left. */
  function settleField(sent: Edit, edit: Edit, result: SaveResult) {
    const isUnchanged = isSame(edit.entry, sent.entry);
    if (result.kind === 'saved') {
      if (isUnchanged) storage.remove(edit.field);
      else storage.put({ ...edit, base: sent.value, attempts: undefined });
    } else if (result.kind === 'refused') {
      const refusal = result.refusals[edit.field];
      const current = result.current[edit.field];
      const isDisputed = current !== undefined;
      // It is what the guest saw, or their own earlier save, whose response was lost.
      const isKnown =
        isDisputed && (checksum(current) === edit.baseSum || wasAttempted(edit, current));
      if (isKnown && !isSame(edit.base, current)) {
        storage.put({ ...edit, base: current });
      } else if (refusal && isUnchanged) {
        storage.put({ ...edit, refusal, isDisputed });
      }
    }
  }

  function settle(sent: Edit[], tenure: number, result: SaveResult) {
    if (result.kind === 'saved') {
      onSaved(result.changes, tenure);
    } else if (result.kind === 'refused') {
      if (Object.keys(result.current).length > 0) onSaved(result.current, tenure);
    } else if (result.kind === 'handed-over') {
      onSaved(null, tenure);
      dropBefore(tenure + 1);
    } else if (result.kind === 'erased') {
      erase();
      onSaved({});
    } else {
      sendIn(retryMs);
    }
    for (const edit of sent) {
      const latest = storage.read(edit.field);
      if (latest && tenureOf(latest) === tenure) settleField(edit, latest, result);
    }
    retryMs =
      result.kind === 'unanswered' ? Math.min(retryMs * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    publish(result.kind);
  }

  async function deliver(): Promise<void> {
    if (!isOpen()) return;
    checkTenure();
    const ready = storage.all().filter(isSendable);
    if (!ready[0]) return publish(state.result === 'unanswered' ? null : state.result);

    // Noted beforehand, since the page may be closed before the response comes.
    for (const edit of ready.filter((edit) => !wasAttempted(edit, edit.value))) {
      storage.put({ ...edit, attempts: [...(edit.attempts ?? []), edit.value] });
    }
    const tenure = tenureOf(ready[0]);
    const result = await sendEdits(place, tenure, ready);
    // The drafts may be someone else's by now, or discarded by a sign-out.
    if (!isOpen()) return;
    settle(ready, tenure, result);
    if (result.kind === 'refused' || result.kind === 'erased') await deliver();
  }

  function send() {
    clearTimeout(timer);
    const deliverUnderLock = () => withLock(keyOf(place), deliver);
    queue = queue.then(deliverUnderLock, deliverUnderLock);
    return queue;
  }

  const unrefused = (edit: Edit): Edit => ({ ...edit, refusal: undefined, isDisputed: undefined });

  publish();
  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    add(edit) {
      if (!isOpen()) return;
      const earlier = storage.read(edit.field);
      // Whatever has arrived since the first keystroke was hidden behind the edit.
      const isContinued = earlier?.base !== undefined && tenureOf(earlier) === tenureOf(edit);
      const { base, baseSum, attempts } = isContinued ? earlier : edit;
      const isOnScreen = edit.base !== undefined && checksum(edit.base) === baseSum;
      keep({ ...edit, attempts, ...(!isOnScreen && { base, baseSum }) });
    },
    release(field) {
      const edit = storage.read(field);
      if (isOpen() && edit?.held !== undefined)
        keep({ ...edit, value: edit.held, held: undefined });
    },
    insist(field, saved) {
      const edit = storage.read(field);
      if (isOpen() && edit) keep({ ...unrefused(edit), base: saved });
    },
    discard(field) {
      if (!isOpen()) return;
      storage.remove(field);
      publish();
      onSaved({});
    },
    resume: () => sendIn(DEBOUNCE_MS),
    send,
    sendAll() {
      if (isOpen()) storage.all().forEach((edit) => storage.put(unrefused(edit)));
      return send();
    },
    erase() {
      if (!isOpen()) return;
      erase();
      publish();
    },
    checkTenure,
    refresh() {
      if (!isOpen()) return;
      publish();
      if (state.edits.some(isSendable)) sendIn(retryMs);
    },
  };
}
