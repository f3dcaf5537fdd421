import { and, isNotNull } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import type { MailData } from '../../foundation/mail/queue';
import { hasId } from '../../records/bookings/filters';
import { bookings } from '../../records/bookings/tables';
import type { Context } from '../context';
import type { MailContent } from '../mail/layout';
import { MAILS } from './mails';

/** Mails about money, and a guest's message, name no booking: they outlive its cancellation. */
async function isCancelled(db: Database, { bookingId }: MailData): Promise<boolean> {
  if (bookingId === undefined) return false;
  return (await db.$count(bookings, and(hasId(bookingId), isNotNull(bookings.cancelledAt)))) > 0;
}

/** Null when the mail is no longer owed: it is then dropped, not tried again. */
export async function writeMail(context: Context, data: MailData): Promise<MailContent | null> {
  const mail = MAILS.find(({ kind }) => kind === data.kind);
  // A newer server may have queued it, and it must wait for that one.
  if (!mail) throw new Error(`This version has no mail of the kind ${data.kind}.`);
  return (await isCancelled(context.db, data)) ? null : mail.write(context, data as never);
}
