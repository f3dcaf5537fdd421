import { eq } from 'drizzle-orm';
import { notFound } from '../../foundation/http/refusal';
import { defineStaffTemplate, fill } from '../../foundation/mail/template';
import { contactMessages } from '../../records/messages/tables';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { findAsLead } from '../mail/find-as-lead';
import type { MailContent } from '../mail/layout';
import { findReader } from '../mail/reader';
import { tripFacts } from '../mail/trip-facts';

const CONTACT_MESSAGE = defineStaffTemplate({
  slug: 'contact-message',
  placeholders: ['senderName', 'reference', 'message'],
  subject: 'Message from {{senderName}} about booking {{reference}}',
  paragraphs: ['{{senderName}} wrote:', '{{message}}'],
});

async function write({ db }: Context, { messageId }: { messageId: number }): Promise<MailContent> {
  const [sent] = await db.select().from(contactMessages).where(eq(contactMessages.id, messageId));
  // Its sender has been erased.
  if (!sent) throw notFound();
  const { bookingId, userId, senderName, message } = sent;
  const { email } = await findReader(db, userId);
  // The sender may have left the booking since, and their message must still arrive.
  const trip = await findAsLead(db, bookingId);

  return {
    to: trip.brand.email,
    language: 'en',
    replyTo: { name: senderName, address: email },
    brand: trip.brand,
    ...fill(CONTACT_MESSAGE, { senderName, reference: trip.reference, message }),
    facts: [['Email', email], ...tripFacts(trip)],
    smallPrint: 'Reply to this email to answer the guest.',
  };
}

export const contactMessageMail = defineMail({
  kind: 'contact-message',
  templates: [CONTACT_MESSAGE],
  write,
});
