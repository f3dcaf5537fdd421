import { messages, paths, type TokenPair, type ViewAsLink } from '@gangway/shared/contract';
import { VIEW_AS_LINK_SECONDS, VIEW_AS_SESSION_SECONDS } from '@gangway/shared/domain';
import { addSeconds } from 'date-fns';
import { and, eq } from 'drizzle-orm';
import type { StaffCaller } from '../../records/accounts/caller';
import { addViewAsLink, spendViewAsLink } from '../../records/accounts/view-as-links';
import { hasReference } from '../../records/bookings/filters';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';
import { openSession } from '../accounts/sessions';

export async function createViewAsLink(
  { db, settings, now }: Context,
  reference: string,
  { name: adminName, sessionId: openedFrom, kind }: StaffCaller,
): Promise<ViewAsLink> {
  const booking = await db.query.bookings.findFirst({
    columns: { id: true },
    where: hasReference(reference),
  });
  if (!booking) throw notFound(`There is no booking ${reference}.`);

  const expiresAt = addSeconds(now(), VIEW_AS_LINK_SECONDS);
  const token = await addViewAsLink(db, {
    bookingId: booking.id,
    adminName,
    isClerksView: kind !== 'admin',
    openedFrom,
    expiresAt,
  });
  return { token, url: settings.publicUrl + paths.viewAs(token) };
}

/** Spends the link for a short session that sees one booking as its lead does. */
export function startViewAs(context: Context, token: string): Promise<TokenPair> {
  const now = context.now();
  return context.db.transaction(async (tx) => {
    const link = await spendViewAsLink(tx, token, now);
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
      isClerksView: link.isClerksView,
      openedFrom: link.openedFrom,
      expiresAt: addSeconds(now, VIEW_AS_SESSION_SECONDS),
    };
    return openSession(context, tx, session, 'guest');
  });
}
