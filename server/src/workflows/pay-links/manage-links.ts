import {
  cardAmountMessage,
  isLiveLink,
  paths,
  PAY_LINK_DAYS,
  type NewPayLink,
  type WirePayLink,
} from '@gangway/shared/contract';
import {
  formatMoney,
  fullName,
  todayIn,
  toMajorUnits,
  inLanguage,
  phrase,
  t,
  type Language,
} from '@gangway/shared/domain';
import { addDays } from 'date-fns';
import { eq, type SQL } from 'drizzle-orm';
import { invalidField, notFound, Refusal } from '../../foundation/http/refusal';
import { requireAmount } from '../../foundation/http/require-amount';
import { newSecret } from '../../foundation/secrets';
import { recordActivity } from '../../records/activity/record-activity';
import { lockBooking } from '../../records/bookings/lock-booking';
import type { PassengerRow } from '../../records/passengers/tables';
import { leads } from '../../records/passengers/visible-passenger';
import { findCheckouts } from '../../records/payments/close-checkouts';
import {
  addPayLink,
  findLinkedBooking,
  markLinkWithdrawn,
  placeOfLink,
  stateOfLink,
  type LinkedBooking,
} from '../../records/payments/pay-links';
import { paymentAttempts, type PayLinkRow } from '../../records/payments/tables';
import type { Context } from '../context';
import { keyReused } from '../ledger/office-call';
import { cancelAttempt } from '../payments/cancel-attempt';
import { refuseUnlessGoingAhead } from '../payments/start-payment';

const MAX_LIVE_LINKS = 30;

/** A guest whose right to the booking has been checked or, with no `userId`, the office. */
export interface LinkMaker {
  booking: SQL;
  actor: string;
  userId: number | null;
  /** A guest's. The office reads English. */
  language?: Language;
}

function manages({ userId }: LinkMaker, booking: LinkedBooking, place: PassengerRow | undefined) {
  return userId === null || leads(userId, booking.places) || place?.userId === userId;
}

function linksOf(maker: LinkMaker, booking: LinkedBooking): PayLinkRow[] {
  return booking.links.filter((link) => manages(maker, booking, placeOfLink(link, booking)));
}

function nameOf(place: PassengerRow | undefined, { places }: LinkedBooking): string {
  if (!place) return t('A former guest');
  return fullName(place) || t('Guest {number}', { number: places.indexOf(place) + 1 });
}

function toWire(
  { settings, now }: Context,
  { language = 'en' }: LinkMaker,
  link: PayLinkRow,
  booking: LinkedBooking,
): WirePayLink {
  const place = placeOfLink(link, booking);
  const paid = booking.attempts.find(
    ({ payLinkId, status }) => payLinkId === link.id && status === 'paid',
  );
  return {
    id: link.id,
    url: settings.publicUrl + paths.payLink(link.code),
    amount: toMajorUnits(link.amount, booking.account.currency),
    name: inLanguage(language, () => nameOf(place, booking)),
    state: stateOfLink(link, booking, now()),
    expires: todayIn(booking.brand.timeZone, link.expiresAt),
    paidBy: paid?.payerName ?? null,
  };
}

export async function listPayLinks(context: Context, maker: LinkMaker): Promise<WirePayLink[]> {
  const booking = await findLinkedBooking(context.db, maker.booking);
  return linksOf(maker, booking).map((link) => toWire(context, maker, link, booking));
}

export function createPayLink(
  context: Context,
  maker: LinkMaker,
  { passengerId, ...wanted }: NewPayLink,
  idempotencyKey: string | undefined,
): Promise<WirePayLink> {
  return context.db.transaction(async (tx) => {
    const { id: bookingId, currency } = await lockBooking(tx, maker.booking);
    const booking = await findLinkedBooking(tx, maker.booking);
    const { userId, actor } = maker;
    const place = booking.places.find((each) =>
      passengerId ? each.id === passengerId : userId === null || each.userId === userId,
    );
    if (!place || !manages(maker, booking, place)) throw notFound();
    const amount = requireAmount(wanted.amount, currency);
    const source = idempotencyKey ? `${bookingId}:${userId}:${idempotencyKey}` : null;
    const earlier = booking.links.find((link) => source && link.source === source);
    if (earlier && (earlier.amount !== amount || earlier.payerId !== place.id)) throw keyReused();
    if (earlier) return toWire(context, maker, earlier, booking);

    refuseUnlessGoingAhead(booking);
    const problem = cardAmountMessage(amount, { account: booking.account, pendingByOthers: 0 });
    if (problem) throw invalidField('amount', problem);
    const at = context.now();
    if (
      booking.links.filter((link) => isLiveLink(stateOfLink(link, booking, at))).length >=
      MAX_LIVE_LINKS
    ) {
      throw invalidField(
        'amount',
        t('A booking can have at most {most} open links. Please withdraw one.', {
          most: MAX_LIVE_LINKS,
        }),
      );
    }
    const link = await addPayLink(tx, {
      ...{ bookingId, userId, amount, source, payerId: place.id, tenure: place.tenure },
      code: newSecret().slice(0, 24),
      expiresAt: addDays(at, PAY_LINK_DAYS),
    });
    await recordActivity(tx, {
      at,
      actor,
      action: 'create-pay-link',
      bookingId,
      detail: formatMoney(amount, currency),
    });
    return toWire(context, maker, link, booking);
  });
}

/** Stripe decides about a card that is under way, and the maker is told if it came first. */
export async function withdrawPayLink(
  context: Context,
  maker: LinkMaker,
  id: number,
): Promise<void> {
  const { db, now } = context;
  const link = await db.transaction(async (tx) => {
    const { id: bookingId, currency } = await lockBooking(tx, maker.booking);
    const booking = await findLinkedBooking(tx, maker.booking);
    const found = linksOf(maker, booking).find((each) => each.id === id);
    if (!found) throw notFound();
    if (found.withdrawnAt || stateOfLink(found, booking, now()) === 'paid') return found;
    await markLinkWithdrawn(tx, id, now());
    const detail = formatMoney(found.amount, currency);
    await recordActivity(tx, {
      at: now(),
      actor: maker.actor,
      action: 'withdraw-pay-link',
      bookingId,
      detail,
    });
    return found;
  });
  for (const attempt of await findCheckouts(
    db,
    link.bookingId,
    eq(paymentAttempts.payLinkId, id),
  )) {
    await cancelAttempt(
      context,
      attempt,
      phrase('This link has been withdrawn. Nothing was charged.'),
    );
  }
  const state = stateOfLink(link, await findLinkedBooking(db, maker.booking), now());
  if (state === 'paid')
    throw new Refusal(
      409,
      'ALREADY_PAID',
      phrase('This link has been paid, so it cannot be withdrawn.'),
    );
  if (state === 'being-paid') {
    const cause = phrase(
      'The link takes no more cards, but one is already being charged and may still go through.',
    );
    throw new Refusal(409, 'PAYMENT_UNDER_WAY', cause);
  }
}
