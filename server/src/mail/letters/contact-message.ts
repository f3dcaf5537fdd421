import { eq } from 'drizzle-orm';
import { contactMessages } from '../../contact/tables';
import { theRow } from '../../db/the-row';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { defineTemplate, fill } from '../template';
import { findAsLead } from './find-as-lead';
import { findReader } from './reader';
import { tripFacts } from './trip-facts';

export const CONTACT_MESSAGE = defineTemplate({
  slug: 'contact-message',
  placeholders: ['senderName', 'reference', 'message'],
  subject: 'Message from {{senderName}} about booking {{reference}}',
  paragraphs: ['{{senderName}} wrote:', '{{message}}'],
});

export async function contactMessage({ db }: Portal, messageId: number): Promise<MailContent> {
  const { bookingId, userId, senderName, message } = theRow(
    await db.select().from(contactMessages).where(eq(contactMessages.id, messageId)),
  );
  const { email } = await findReader(db, userId);
  // The sender may have left the booking since, and their message must still arrive.
  const trip = await findAsLead(db, bookingId);

  return {
    to: trip.brand.email,
    replyTo: { name: senderName, address: email },
    brand: trip.brand,
    ...fill(CONTACT_MESSAGE, { senderName, reference: trip.reference, message }),
    facts: [['Email', email], ...tripFacts(trip)],
    smallPrint: 'Reply to this email to answer the guest.',
  };
}
