import { messages, paths, type TokenPair, type ViewAsLink } from '@gangway/shared/contract';
import { VIEW_AS_LINK_SECONDS, VIEW_AS_SESSION_SECONDS } from '@gangway/shared/domain';
import { addSeconds } from 'date-fns';
import { and, eq, gt } from 'drizzle-orm';
import { hasReference } from '../../records/trips/find-bookings';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';
import type { AdminCaller } from '../accounts/caller';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { openSession } from '../accounts/sessions';
import { viewAsLinks } from '../../records/accounts/tables';

export async function createViewAsLink(
  { db, settings, now }: Context,
  reference: string,
  { name: adminName, sessionId: openedFrom }: AdminCaller,
): Promise<ViewAsLink> {
  const booking = await db.query.bookings.findFirst({
    columns: { id: true },
    where: hasReference(reference),
  });
  if (!booking) throw notFound(`There is no booking ${reference}.`);

  const token = newSecret();
  const expiresAt = addSeconds(now(), VIEW_AS_LINK_SECONDS);
  await db
    .insert(viewAsLinks)
    .values({ hash: hashSecret(token), bookingId: booking.id, adminName, openedFrom, expiresAt });
  return { token, url: settings.publicUrl + paths.viewAs(token) };
}

/** Spends the link for a short session that sees one booking as its lead does. */
export function startViewAs(context: Context, token: string): Promise<TokenPair> {
  const now = context.now();
  return context.db.transaction(async (tx) => {
    const [link] = await tx
      .delete(viewAsLinks)
      .where(and(eq(viewAsLinks.hash, hashSecret(token)), gt(viewAsLinks.expiresAt, now)))
      .returning();
    const lead =
      link &&
      (await tx.query.passengers.findFirst({
        where: and(eq(passengers.bookingId, link.bookingId), eq(passengers.isLead, true)),
      }));
    if (!link || !lead?.userId) throw new Refusal(400, 'LINK_EXPIRED', messages.linkExpired);

    const { bookingId, adminName } = link;
    await recordActivity(tx, { at: now, actor: adminName, action: 'view-as', bookingId });
    const session = {
      userId: lead.userId,
      viewedBookingId: bookingId,
      viewedBy: adminName,
      openedFrom: link.openedFrom,
      expiresAt: addSeconds(now, VIEW_AS_SESSION_SECONDS),
    };
    return openSession(context, tx, session, 'guest');
  });
}
