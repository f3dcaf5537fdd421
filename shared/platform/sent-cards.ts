import { bus } from './bus';
import { ApiError } from './api-error';
import { sessionStore } from './session';

/** A card that has left this device, and of which the server may not have heard. */
export interface SentCard {
  transaction: string;
  bookingId: number;
  /** Until then, by this device's clock, some tab is waiting for the answer. */
  awaitedUntil: number;
}

/** A little over the deadline of a request. */
const LONGEST_WAIT_MS = 25_000;

const listeners = new Set<() => void>();

/** Apart from the drafts, because signing out does not undo a payment. */
const prefix = () => `card:${sessionStore.getState().viewer?.id}:`;

function store(key: string, card: SentCard | null) {
  try {
    if (card) localStorage.setItem(key, JSON.stringify(card));
    else localStorage.removeItem(key);
  } catch {
    // A full device can still pay: the server refuses a payment that repeats another.
  }
  for (const listener of listeners) listener();
}

/** The signed-in user's cards whose calls are unanswered, from every tab and across reloads. */
export const sentCards = {
  of: (bookingId: number): SentCard[] =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix()))
      .flatMap((key) => (JSON.parse(localStorage.getItem(key) ?? 'null') as SentCard | null) ?? [])
      .filter((card) => card.bookingId === bookingId),

  forget: (transaction: string): void => store(prefix() + transaction, null),

  subscribe: (listener: () => void): (() => void) => {
    listeners.add(listener);
    addEventListener('storage', listener);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', listener);
    };
  },
};

/** Remembers a card until the server answers. From then on, the booking says how it stands. */
export async function whileRemembered<Result>(
  { transaction, bookingId }: Omit<SentCard, 'awaitedUntil'>,
  send: () => Promise<Result>,
): Promise<Result> {
  const key = prefix() + transaction;
  const stopWaiting = () => {
    if (localStorage.getItem(key)) store(key, { transaction, bookingId, awaitedUntil: 0 });
  };
  const answered = () => {
    bus.emit('booking:outdated');
    store(key, null);
  };

  store(key, { transaction, bookingId, awaitedUntil: Date.now() + LONGEST_WAIT_MS });
  addEventListener('pagehide', stopWaiting);
  try {
    const answer = await send();
    answered();
    return answer;
  } catch (error) {
    if (error instanceof ApiError && error.status >= 400 && error.status < 500) answered();
    else stopWaiting();
    throw error;
  } finally {
    removeEventListener('pagehide', stopWaiting);
  }
}
