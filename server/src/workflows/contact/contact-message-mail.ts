import { eq } from 'drizzle-orm';
import { contactMessages } from '../../records/messages/tables';
import { theRow } from '../../foundation/database/the-row';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';
import { defineTemplate, fill } from '../../foundation/mail/template';
import { findAsLead } from '../mail/find-as-lead';
import { findReader } from '../mail/reader';
import { tripFacts } from '../mail/trip-facts';

const CONTACT_MESSAGE = defineTemplate({
  slug: 'contact-message',
  placeholders: ['senderName', 'reference', 'message'],
  subject: 'Message from {{senderName}} about booking {{reference}}',
  paragraphs: ['{{senderName}} wrote:', '{{message}}'],
});

async function write({ db }: Context, { messageId }: { messageId: number }): Promise<MailContent> {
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

export const contactMessageMail = defineMail({
  kind: 'contact-message',
  templates: [CONTACT_MESSAGE],
  write,
});
