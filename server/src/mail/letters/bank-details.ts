import { paths } from '@gangway/shared/contract';
import { accountFacts, type BankOption } from '@gangway/shared/domain';
import { hasId, requireBooking } from '../../bookings/find-bookings';
import { operatorText } from '../../catalogue/operator-html';
import type { Portal } from '../../portal';
import type { MailContent, Wording } from '../layout';
import { findReader, greeting } from './reader';

interface BankFacts {
  firstName: string;
  reference: string;
  account: BankOption;
  note: string;
  pageUrl: string;
}

function wording({ firstName, reference, account, note, pageUrl }: BankFacts): Wording {
  return {
    subject: `Bank details for your booking ${reference}`,
    paragraphs: [
      greeting(firstName),
      'Here are the details for your transfer. Please quote the booking reference, so that we can match the money to your trip.',
    ],
    facts: [
      ['Booking reference', reference],
      ...accountFacts(account).map(({ name, value }): [string, string] => [name, value]),
      ['Currency', account.currency],
    ],
    action: account.paymentUrl
      ? { label: `Pay with ${account.name}`, url: account.paymentUrl }
      : { label: 'See these details online', url: pageUrl },
    smallPrint: note,
  };
}

export async function bankDetails(
  { db, settings }: Portal,
  { userId, bookingId, account }: { userId: number; bookingId: number; account: BankOption },
): Promise<MailContent> {
  const reader = await findReader(db, userId);
  const { reference, brand } = await requireBooking(db, reader, hasId(bookingId));
  const facts: BankFacts = {
    firstName: reader.firstName,
    reference,
    account,
    note: operatorText(account.noteHtml),
    pageUrl: settings.publicUrl + paths.bankTransfer(reference),
  };
  return { to: reader.email, brand, ...wording(facts) };
}
