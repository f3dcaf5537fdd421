import {
  bankOptionToWire,
  CHOICE_OUTDATED,
  PAY_LINK_OBSTACLES,
  type LinkPayer,
  type PayLinkView,
} from '@gangway/shared/contract';
import {
  cardFeeRule,
  phrase,
  t,
  toMajorUnits,
  type Language,
  type PaymentSelection,
} from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { notFound, Refusal } from '../../foundation/http/refusal';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { translateBankOption, translateCountry } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';
import { findCheckouts, hasHadCard } from '../../records/payments/close-checkouts';
import {
  findLinkedBooking,
  placeOfLink,
  stateOfLink,
  type LinkedBooking,
} from '../../records/payments/pay-links';
import { payLinks, paymentAttempts, type PayLinkRow } from '../../records/payments/tables';
import type { Context } from '../context';
import { cancelAttempt } from '../payments/cancel-attempt';
import { openAttemptFor } from '../payments/open-attempt';

/** Each start is a row, and anyone may hold a link. */
const START_THROTTLE: Throttle = { name: 'link-start', max: 30, minutes: 60 };

async function requireLink(db: Database, code: string) {
  const [link] = await db.select().from(payLinks).where(eq(payLinks.code, code));
  if (!link)
    throw notFound(phrase('We could not find this link. Please check that all of it was copied.'));
  return { link, booking: await findLinkedBooking(db, hasId(link.bookingId)) };
}

function firstNameOf(link: PayLinkRow, booking: LinkedBooking): string | null {
  const place = placeOfLink(link, booking);
  return (place?.singleName ? place.lastName : place?.firstName) ?? null;
}

export async function openPayLink(
  { db, now, gateway }: Context,
  code: string,
  language: Language,
): Promise<PayLinkView> {
  const { link, booking } = await requireLink(db, code);
  const { brand, route, startDate, reference, account } = booking;
  const state = stateOfLink(link, booking, now());
  const translator = await findTranslator(db, brand.id, language);
  const bankOptions = booking.bankOptions.map((option) => translateBankOption(option, translator));
  return {
    ...{ state, brand, startDate, reference },
    route: {
      name: translator.say(route.name),
      country: translateCountry(route.country, translator),
    },
    awaitsCardholder: booking.attempts.some(
      ({ payLinkId, status }) => payLinkId === link.id && status === 'authenticating',
    ),
    brandEmail: brand.email,
    firstName: firstNameOf(link, booking),
    amount: toMajorUnits(link.amount, account.currency),
    currency: account.currency,
    acceptsCards: gateway !== undefined,
    cardFee: cardFeeRule(booking),
    bankOptions: state === 'open' ? bankOptions.map(bankOptionToWire) : [],
  };
}

export async function startLinkPayment(
  context: Context,
  { code, name, email }: LinkPayer,
  language: Language,
): Promise<PaymentSelection> {
  const { db } = context;
  const {
    link: { id: payLinkId, bookingId },
  } = await requireLink(db, code);
  if (!(await allowAttempt(context, START_THROTTLE, String(payLinkId)))) {
    throw new Refusal(
      429,
      'TOO_MANY_REQUESTS',
      phrase('This link has been tried too often. Please wait an hour.'),
    );
  }
  // As for a guest, a new attempt ends the payer's unfinished one. Someone else's is waited for.
  const isOwn = and(
    eq(paymentAttempts.payLinkId, payLinkId),
    eq(paymentAttempts.payerEmail, email),
  );
  for (const earlier of (await findCheckouts(db, bookingId, isOwn)).filter(hasHadCard))
    await cancelAttempt(context, earlier);

  return db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const { link, booking } = await requireLink(tx, code);
    const obstacle = PAY_LINK_OBSTACLES[stateOfLink(link, booking, context.now())];
    if (obstacle) throw new Refusal(409, CHOICE_OUTDATED, obstacle);
    const firstName = firstNameOf(link, booking);
    return openAttemptFor(
      context,
      tx,
      { payLinkId, email, payerEmail: email, payerName: name, payerId: link.payerId, language },
      booking,
      {
        amount: link.amount,
        currency: booking.account.currency,
        description: firstName
          ? t('Payment for {name}', { name: firstName })
          : phrase('Trip payment'),
        extra: null,
      },
    );
  });
}
