import { LANGUAGE_PARAMETER } from '@gangway/shared/contract';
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

/** The page opens in the mail's language, even before the reader has signed in. */
function withLanguageInLink({ settings }: Context, content: MailContent): MailContent {
  const { action, language } = content;
  if (language === 'en' || !action?.url.startsWith(`${settings.publicUrl}/`)) return content;
  const url = new URL(action.url);
  url.searchParams.set(LANGUAGE_PARAMETER, language);
  return { ...content, action: { ...action, url: url.href } };
}

/** Null when the mail is no longer owed: it is then dropped, not tried again. */
export async function writeMail(context: Context, data: MailData): Promise<MailContent | null> {
  const mail = MAILS.find(({ kind }) => kind === data.kind);
  // A newer server may have queued it, and it must wait for that one.
  if (!mail) throw new Error(`This version has no mail of the kind ${data.kind}.`);
  if (await isCancelled(context.db, data)) return null;
  const content = await mail.write(context, data as never);
  return content && withLanguageInLink(context, content);
}
