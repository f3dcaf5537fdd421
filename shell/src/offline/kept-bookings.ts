import { KEPT_BOOKINGS_KEY } from '@gangway/shared/contract';
import { inTripOrder, type BookingSummary, type Passenger } from '@gangway/shared/domain';
import { sessionStore } from '@gangway/shared/platform';

const MOST_KEPT = 5;

interface Kept {
  viewerId: number;
  loadedAt: number;
  summary: BookingSummary;
}

/** Never an admin's view, nor what was kept for whoever was signed in before. */
function read(): Kept[] {
  const { viewer } = sessionStore.getState();
  try {
    const all = JSON.parse(localStorage.getItem(KEPT_BOOKINGS_KEY) ?? '[]') as Kept[];
    return all.filter(({ viewerId }) => viewerId === viewer?.id && !viewer.isAdminView);
  } catch {
    return [];
  }
}

function write(reference: string | undefined, ...replacement: Kept[]) {
  if (sessionStore.getState().viewer?.isAdminView !== false) return;
  const others = read().filter(({ summary }) => summary.booking.reference !== reference);
  try {
    localStorage.setItem(
      KEPT_BOOKINGS_KEY,
      JSON.stringify([...replacement, ...others].slice(0, MOST_KEPT)),
    );
  } catch {
    // The space is better left to unsent edits.
    localStorage.removeItem(KEPT_BOOKINGS_KEY);
  }
}

/** The details are emptied and not taken away, which would tell a remote that the place has changed hands. */
function withNamesOnly(passenger: Passenger): Passenger {
  const { details, firstName, lastName } = passenger;
  if (!details) return passenger;
  const blanks = Object.fromEntries(Object.keys(details).map((field) => [field, null]));
  // Remotes do not expect null in these.
  const neverNull = { diets: [], documentType: undefined };
  return { ...passenger, details: { ...details, ...blanks, ...neverNull, firstName, lastName } };
}

export function keepBooking(summary: BookingSummary): void {
  const { viewer, loadedAt } = sessionStore.getState();
  if (!viewer || !loadedAt || summary.isKept) return;
  const booking = {
    ...summary.booking,
    passengers: summary.booking.passengers.map(withNamesOnly),
    cardPayments: [],
    isCheckingPayment: false,
  };
  write(booking.reference, {
    viewerId: viewer.id,
    loadedAt,
    summary: { ...summary, booking, isKept: true },
  });
}

export function forgetBooking(reference: string | undefined): void {
  write(reference);
}

/** Puts the kept copy in the store, as stale; without a reference, that of the next trip. Gives its reference. */
export function showKept(wanted?: string): string | undefined {
  const reference = wanted ?? keptTrips()[0]?.reference;
  const found = read().find(({ summary }) => summary.booking.reference === reference);
  if (!found) return undefined;
  // What is in memory is as new, and has the passengers' details.
  if (sessionStore.getState().summary?.booking.reference === reference) return reference;
  sessionStore.setState({ summary: found.summary, loadedAt: found.loadedAt, isFresh: false });
  return reference;
}

export function keptTrips(): BookingSummary['booking'][] {
  return inTripOrder(
    read().map(({ summary }) => summary.booking),
    new Date(),
  );
}

export function forgetDevice(): void {
  localStorage.removeItem(KEPT_BOOKINGS_KEY);
  if ('caches' in window)
    void caches.keys().then((names) => names.forEach((name) => void caches.delete(name)));
}
