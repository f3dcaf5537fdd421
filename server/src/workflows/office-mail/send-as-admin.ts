import {
  transferObstacle,
  type OfficeMail,
  type ReceiptMail,
  type TripMail,
} from '@gangway/shared/contract';
import {
  amountRemaining,
  payableAccounts,
  selectBankOption,
  todayIn,
  type Booking,
} from '@gangway/shared/domain';
import { and, desc, eq, inArray, isNotNull, lte, notInArray } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { hasId } from '../../records/bookings/filters';
import { bankDetailsMail } from '../bank-transfers/bank-details-mail';
import { findBankTransfer } from '../bank-transfers/find-bank-transfer';
import { requireBooking } from '../../records/trips/find-bookings';
import type { Database } from '../../foundation/database/database';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { ledgerEntries } from '../../records/ledger/tables';
import { bookingConfirmationMail } from '../imports/booking-confirmation-mail';
import { invitationMail } from '../invitations/invitation-mail';
import { RECEIPTS, paymentReceiptMail } from '../ledger/payment-receipt-mail';
import type { OwedMail } from '../../foundation/mail/queue';
import { recordActivity } from '../../records/activity/record-activity';
import { findPayer } from '../../records/payments/find-payer';
import type { Context } from '../context';
import { requireLead } from '../../records/passengers/require-lead';
import { agentInvitationMail } from '../staff/agent-invitation-mail';
import { tripMails } from './trip-mails';

const notOwed = (message: string) => new Refusal(409, 'NOT_OWED', message);

async function agentMail(db: Database, userId: number): Promise<OwedMail> {
  const exists = await db.$count(users, eq(users.id, userId));
  if (!exists) throw notFound(`No user has the id ${userId}.`);
  return agentInvitationMail({ userId });
}

async function receiptMail(
  db: Database,
  trip: Booking,
  leadId: number,
  { templateSlug: slug, paymentId }: ReceiptMail,
): Promise<OwedMail> {
  const { id, bookingId, kind, towards, reversesId } = ledgerEntries;
  const reversed = db
    .select({ reversesId })
    .from(ledgerEntries)
    .where(and(eq(bookingId, trip.id), isNotNull(reversesId)));
  const payment = await db.query.ledgerEntries.findFirst({
    where: and(
      eq(bookingId, trip.id),
      inArray(kind, ['payment', 'opening', 'voucher']),
      notInArray(id, reversed),
      paymentId ? and(eq(id, paymentId), inArray(towards, ['trip', 'extra'])) : eq(towards, 'trip'),
    ),
    orderBy: desc(id),
  });
  if (!payment) throw notFound(`Booking ${trip.reference} has no such payment.`);

  const soFar = await db.query.ledgerEntries.findMany({
    where: and(eq(bookingId, trip.id), lte(id, payment.id)),
  });
  const coversDeposit =
    payment.towards === 'trip' && paidTowardsTrip(soFar) >= trip.account.deposit;
  if (slug !== 'payment-notification' && !coversDeposit) {
    throw notOwed('That payment did not cover the deposit. Send payment-notification instead.');
  }
  const { userId } = (await findPayer(db, payment)) ?? { userId: leadId };
  return paymentReceiptMail({ userId, paymentId: payment.id, slug });
}

/** The account for the lead's country. When that is unknown, the mail links to the choice of them. */
async function bankMail(db: Database, trip: Booking, userId: number): Promise<OwedMail> {
  if (trip.isOnHold) throw notOwed(`Booking ${trip.reference} is on hold, so it takes no payment.`);
  if (amountRemaining(trip.account) === 0)
    throw notOwed(`Booking ${trip.reference} is fully paid.`);
  if (transferObstacle(trip)) throw notOwed(`A card payment is under way on ${trip.reference}.`);
  const { options } = await findBankTransfer(db, trip.reference, 'en');
  if (options.length === 0) throw notOwed(`${trip.brand.name} has no bank account.`);
  const country = trip.passengers.find(({ isViewer }) => isViewer)?.details?.residenceCountry;
  const account = selectBankOption(payableAccounts(options), country ?? null);
  return bankDetailsMail({ userId, bookingId: trip.id, account });
}

function invitationMails({ id: bookingId, reference, passengers }: Booking): OwedMail[] {
  const mails = passengers.flatMap(
    ({ id: passengerId, invitedEmail: email, status }): OwedMail[] =>
      email && status === 'invited'
        ? [invitationMail({ bookingId, passengerId, email, isReminder: true })]
        : [],
  );
  if (mails.length > 0) return mails;
  throw notOwed(`Nobody on ${reference} has an invitation that is still to be accepted.`);
}

async function reminderMails({ db, now }: Context, trip: Booking, slug: TripMail['templateSlug']) {
  const mails = await tripMails(db, slug, todayIn(trip.brand.timeZone, now()), hasId(trip.id));
  if (mails.length > 0) return mails;
  throw notOwed(
    `Nobody on ${trip.reference} is owed ${slug}: the booking is on hold or has sailed, or nothing is outstanding.`,
  );
}

async function mailsFor(context: Context, wanted: OfficeMail): Promise<OwedMail[]> {
  const { db } = context;
  if (wanted.templateSlug === 'agent-login-invitation') {
    return [await agentMail(db, wanted.agentmId)];
  }
  const lead = await requireLead(db, wanted.bookingId);
  const trip = await requireBooking(db, lead, hasId(wanted.bookingId));
  if (trip.isCancelled && !(wanted.templateSlug in RECEIPTS)) {
    throw notOwed(`Booking ${trip.reference} is cancelled, so it gets no mail but receipts.`);
  }

  switch (wanted.templateSlug) {
    case 'booking-confirmation':
      return [bookingConfirmationMail({ userId: lead.userId, bookingId: trip.id })];
    case 'passenger-booking-link':
      return invitationMails(trip);
    case 'payment-information':
      return [await bankMail(db, trip, lead.userId)];
    case 'payment-notification':
    case 'deposit-received':
    case 'deposit-received-offer-discount':
      return [await receiptMail(db, trip, lead.userId, wanted)];
    default:
      return reminderMails(context, trip, wanted.templateSlug);
  }
}

/** Refuses a mail that would be untrue, such as a reminder of a deposit that has been paid. */
export async function sendAsAdmin(
  context: Context,
  wanted: OfficeMail,
  actor: string,
): Promise<void> {
  const mails = await mailsFor(context, wanted);
  const subject =
    'bookingId' in wanted
      ? { bookingId: wanted.bookingId, detail: wanted.templateSlug }
      : { detail: `${wanted.templateSlug} to user ${wanted.agentmId}` };
  await context.db.transaction(async (tx) => {
    await context.mail.add(tx, mails);
    await recordActivity(tx, { at: context.now(), actor, action: 'send-mail', ...subject });
  });
}
