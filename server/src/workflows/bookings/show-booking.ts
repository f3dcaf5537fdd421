import { splitsToWire, type OfficeBooking } from '@gangway/shared/contract';
import {
  balanceStatus,
  cappedDeposit,
  depositStatus,
  fullName,
  missingFields,
  todayIn,
  toMajorUnits,
} from '@gangway/shared/domain';
import { asc, desc, eq } from 'drizzle-orm';
import { notFound } from '../../foundation/http/refusal';
import { redact } from '../../foundation/redact';
import { users } from '../../records/accounts/tables';
import { listActivity } from '../../records/activity/list-activity';
import { accountOf } from '../../records/bookings/account';
import { hasReference } from '../../records/bookings/filters';
import type { StoredBooking } from '../../records/bookings/tables';
import { boughtExtras } from '../../records/extras/bought-extras';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { sharesWithPaid } from '../../records/ledger/shares';
import { refusedMailOf } from '../../records/mail/refused-addresses';
import { findNotes } from '../../records/messages/notes';
import { contactMessages } from '../../records/messages/tables';
import { withoutPassport } from '../../records/passengers/hide-passport';
import { passengers } from '../../records/passengers/tables';
import { statusOf } from '../../records/passengers/visible-passenger';
import type { Context } from '../context';
import type { ImportedCells } from '../imports/booking-fields';
import type { BookingCall } from './booking-call';
import { givenAnswers } from './given-answers';

const LATEST_ACTIVITY = 10;
/** What could be a passport's number, though no place holds it. */
const DOCUMENT_NUMBER = /\b(?=(?:[a-z]*\d){3})[a-z\d]{7,10}\b/gi;

function compensationOf(booking: StoredBooking): OfficeBooking['compensation'] {
  const cells: Partial<ImportedCells> | null = booking.compensation;
  if (!cells) return null;
  const { compensation_amount: amount, compensation_conv_amount: converted } = cells;
  const convertedCurrency = cells.compensation_conv_currency ?? booking.currency;
  return {
    kind: (['N/A', 'Refund', 'Compensation'] as const)[cells.compensation_flag ?? 0] ?? 'N/A',
    amount: amount ? toMajorUnits(amount, booking.currency) : null,
    convertedAmount: converted ? toMajorUnits(converted, convertedCurrency) : null,
    convertedCurrency,
    paid: cells.compensation_paid ?? null,
    xero: cells.compensation_xero ?? null,
    supplierIssue: cells.compensation_lease ?? null,
  };
}

/** Everything about a booking, with none of the filters that stand between it and a guest. */
export async function showBooking(
  { db, now }: Context,
  { reference, isByClerk }: BookingCall,
): Promise<OfficeBooking> {
  const booking = await db.query.bookings.findFirst({
    where: hasReference(reference),
    with: {
      departure: { with: { route: { with: { brand: true } } } },
      passengers: { orderBy: [desc(passengers.isLead), asc(passengers.id)] },
      ledger: { columns: { amount: true, towards: true, payerId: true } },
    },
  });
  if (!booking) throw notFound(`There is no booking ${reference}.`);
  const { id, departure, currency } = booking;
  const { route } = departure;
  const { brand } = route;
  const leadId = booking.passengers.find(({ isLead }) => isLead)?.userId;

  const [lead, answers, messages, extras, activity, refusedMail] = await Promise.all([
    leadId ? db.query.users.findFirst({ where: eq(users.id, leadId) }) : undefined,
    givenAnswers(db, booking, brand.questions),
    db.query.contactMessages.findMany({
      where: eq(contactMessages.bookingId, id),
      orderBy: desc(contactMessages.id),
    }),
    boughtExtras(db, id),
    listActivity(db, { reference, limit: LATEST_ACTIVITY }),
    refusedMailOf(db, id),
  ]);
  const account = accountOf(booking, paidTowardsTrip(booking.ledger));
  // Guests also send their passport numbers through the contact form.
  const hidden = booking.passengers.map(({ passportNumber }) => passportNumber);
  const shown = (text: string) =>
    isByClerk ? redact(text, hidden, '[hidden]').replace(DOCUMENT_NUMBER, '[hidden]') : text;
  const today = todayIn(brand.timeZone, now());

  // The call's schema keeps only the fields that it names.
  return {
    ...booking,
    name: fullName(booking),
    leadEmail: lead?.email ?? null,
    refusedMail,
    createdAt: booking.createdAt.toISOString(),
    cancelledAt: booking.cancelledAt?.toISOString() ?? null,
    brand: {
      ...brand,
      hiddenNotes: brand.guestNotes.filter(({ isShown }) => !isShown).map(({ text }) => text),
    },
    route,
    departure: { ...departure, boat: departure.boat || null },
    total: toMajorUnits(account.total, currency),
    deposit: toMajorUnits(cappedDeposit(account), currency),
    paid: toMajorUnits(account.paid, currency),
    ...splitsToWire({
      account,
      priceLines: booking.priceLines,
      shares: sharesWithPaid(booking, booking.passengers, booking.ledger),
    }),
    depositStatus: depositStatus(account, today),
    paymentStatus: balanceStatus(account, today),
    passengers: booking.passengers.map((place) => ({
      ...place,
      status: statusOf(place),
      missingFields: missingFields(place, departure.startDate),
      details: isByClerk ? withoutPassport(place) : place,
    })),
    answers,
    messages: messages.map((sent) => ({
      ...sent,
      message: shown(sent.message),
      sentAt: sent.sentAt.toISOString(),
    })),
    notes: (await findNotes(db, [id])).map((note) => ({
      ...note,
      text: shown(note.text),
      at: note.at.toISOString(),
    })),
    extras,
    compensation: compensationOf(booking),
    activity,
  };
}
