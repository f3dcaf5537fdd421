import { nextInstalment, type Account, type Instalment } from './account';
import type { BankOption } from './bank-options';
import type { Brand } from './brand';
import type { CardFeeRule } from './card-fee';
import { DESKTOP_BREAKPOINT_PX } from './constants';
import { hasPassed, plusDays, todayIn, type PlainDate } from './dates';
import type { Extra } from './extras';
import type { MinorUnits } from './money';
import { isComplete, type Passenger } from './passenger';
import type { CardPayment } from './payment';
import type { PriceLine, Share } from './shares';
import type { Survey } from './survey';

export interface Route {
  id: number;
  name: string;
  country: string;
  guideUrl: string | null;
  startLocation: string | null;
  endLocation: string | null;
  /** `HH:mm`, local to the trip. */
  startTime: string | null;
  endTime: string | null;
  /** Where it is not the brand's. */
  timeZone?: string | null;
  pictureUrl?: string | null;
  /** How to find the boat at the start location. */
  meetingPoint?: string | null;
  mapUrl?: string | null;
  basePhone?: string | null;
  notes?: string[];
  days?: RouteDay[];
}

export interface RouteDay {
  /** The day of departure is day 1. */
  day: number;
  title: string;
  text: string;
}

export interface Departure {
  id: number;
  startDate: PlainDate;
  durationDays: number;
  boat: string | null;
  /** The latest first. */
  notices?: SailingNotice[];
}

export interface SailingNotice {
  id: number;
  subject: string;
  text: string;
  sentOn: PlainDate;
}

/** A booking as one of its guests may see it. */
export interface Booking {
  id: number;
  reference: string;
  firstName: string;
  lastName: string;
  brand: Brand;
  route: Route;
  departure: Departure;
  className: string | null;
  account: Account;
  /** They are part of `account.total`. */
  priceLines?: PriceLine[];
  /** In the order of `passengers`. */
  shares?: Share[];
  /** The part of `account.paid` that counts for the viewer's share. */
  paidByViewer: MinorUnits;
  /** What other guests' cards are paying towards the trip at this moment. */
  pendingByOthers: MinorUnits;
  /** True while the outcome of one of the viewer's own cards is unknown. */
  isCheckingPayment: boolean;
  cardPayments?: CardPayment[];
  /** The sum of `vouchers`, for a page that shows only one. */
  voucher: { amount: MinorUnits; expires: PlainDate | null } | null;
  /** The first to expire comes first. */
  vouchers?: { amount: MinorUnits; expires: PlainDate | null }[];
  isOnHold: boolean;
  isCancelled: boolean;
  isSuspended: boolean;
  hidesExtras: boolean;
  waivesCardFee: boolean;
  /** Friends who travel on another booking; empty when there are none. */
  friends: string;
  /** The chosen option's code, by welcome question. */
  answers: Record<string, string> | null;
  passengers: Passenger[];
  viewerIsLead: boolean;
}

/** A booking with everything that its pages offer. */
export interface BookingSummary {
  booking: Booking;
  extras: Extra[];
  bankOptions: BankOption[];
  /** False where the portal has no Stripe keys. */
  acceptsCards: boolean;
  /** Null when there is none left to answer. */
  survey: Survey | null;
  /** The viewer's choice, else that of their invitation, else the booking's. */
  language?: string;
  /** It is the copy that the device kept, in which passengers have no details but their names. */
  isKept?: boolean;
}

export function finishDate(departure: Pick<Departure, 'startDate' | 'durationDays'>): PlainDate {
  return plusDays(departure.startDate, departure.durationDays);
}

export function guestDetailsComplete(booking: Booking): boolean {
  return booking.passengers.every(isComplete);
}

/** A booking on hold has no confirmed price or date. Nothing is asked of it, nor of a cancelled one. */
export function isGoingAhead(booking: Pick<Booking, 'isOnHold' | 'isCancelled'>): boolean {
  return !booking.isOnHold && !booking.isCancelled;
}

export function instalmentDue(booking: Booking): Instalment | null {
  return isGoingAhead(booking) ? nextInstalment(booking.account) : null;
}

export function isOverdue(instalment: Instalment, booking: Booking, now: Date): boolean {
  return hasPassed(instalment.due, todayIn(booking.brand.timeZone, now));
}

export function extrasMenuState(summary: BookingSummary): 'hidden' | 'empty' | 'open' {
  const { booking, extras } = summary;
  if (booking.isCancelled) return 'hidden';
  // Seats that were bought before the extras were hidden still need their tickets.
  if (booking.hidesExtras && extras.every(({ purchases }) => purchases.length === 0)) {
    return 'hidden';
  }
  return extras.length === 0 ? 'empty' : 'open';
}

export function travelAdviceUrl(booking: Booking): string | null {
  return booking.isSuspended ? booking.brand.adviceUrl : null;
}

/** The fee that the booking's card payments may carry, or null when there is none to mention. */
export function cardFeeRule({
  brand,
  waivesCardFee,
}: Pick<Booking, 'brand' | 'waivesCardFee'>): CardFeeRule | null {
  return waivesCardFee || brand.cardFee.basisPoints === 0 ? null : brand.cardFee;
}

export function openingPage(screenWidth: number): 'summary' | 'landing' {
  return screenWidth > DESKTOP_BREAKPOINT_PX ? 'summary' : 'landing';
}

export type OpeningStep = 'questions' | 'survey';

/** What the lead must answer next on opening a booking. An admin's view is asked nothing. */
export function openingStep(
  { booking, survey }: BookingSummary,
  isAdminView: boolean,
  passed: readonly OpeningStep[] = [],
): OpeningStep | null {
  if (isAdminView || !booking.viewerIsLead || !isGoingAhead(booking)) return null;
  const hasQuestions = booking.brand.questions.length > 0 && !booking.answers;
  if (hasQuestions && !passed.includes('questions')) return 'questions';
  return survey && !passed.includes('survey') ? 'survey' : null;
}

/** Trips under way or to come, soonest first; those on hold; past ones, latest first; cancelled ones. */
export function inTripOrder<Trip extends Booking>(bookings: readonly Trip[], now: Date): Trip[] {
  const [TO_COME, ON_HOLD, PAST, CANCELLED] = [0, 1, 2, 3];
  const group = ({ isOnHold, isCancelled, departure, brand }: Booking) => {
    if (isCancelled) return CANCELLED;
    if (isOnHold) return ON_HOLD;
    return hasPassed(finishDate(departure), todayIn(brand.timeZone, now)) ? PAST : TO_COME;
  };
  return [...bookings].sort((a, b) => {
    const byDate = a.departure.startDate.localeCompare(b.departure.startDate);
    return group(a) - group(b) || (group(a) === PAST ? -byDate : byDate) || a.id - b.id;
  });
}
