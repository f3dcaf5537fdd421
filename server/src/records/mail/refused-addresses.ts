import type { OfficeBooking } from '@gangway/shared/contract';
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Clock } from '../../foundation/clock';
import { users } from '../accounts/tables';
import type { Database } from '../../foundation/database/database';
import { recordActivity } from '../activity/record-activity';
import { passengers } from '../passengers/tables';
import { refusedAddresses } from './tables';

/** Activity hears of it once, however many mails and tries meet the same answer. */
export async function noteRefusal(
  { db, now }: Clock & { db: Database },
  bookingId: number | null,
  address: string,
  answer: string,
): Promise<void> {
  await db.transaction(async (tx) => {
    const at = now();
    const [noted] = await tx
      .insert(refusedAddresses)
      .values({ address, answer, refusedAt: at })
      .onConflictDoNothing()
      .returning();
    if (!noted) return;

    const detail = `${address}: ${answer}`;
    await recordActivity(tx, {
      at,
      actor: 'Mail server',
      action: 'address-refused',
      bookingId,
      detail,
    });
  });
}

export async function forgetRefusal(db: Database, address: string): Promise<void> {
  await db.delete(refusedAddresses).where(eq(refusedAddresses.address, address));
}

/** For a query of places. The `case` keeps those with no open invitation from looking. */
export const isInvitationRefused: SQL.Aliased<boolean> = sql<boolean>`case
  when accepted_at is null and invited_email is not null
  then (select count(*) > 0 from refused_addresses where address = invited_email)
  else false end`.as('is_invitation_refused');

/** Of the addresses that a booking's mail goes to: its open invitations and its guests' logins. */
export async function refusedMailOf(
  db: Database,
  bookingId: number,
): Promise<OfficeBooking['refusedMail']> {
  const { invitedEmail, acceptedAt } = passengers;
  const address = sql`coalesce(case when ${acceptedAt} is null then ${invitedEmail} end, ${users.email})`;
  const readers = db
    .select({ address })
    .from(passengers)
    .leftJoin(users, eq(users.id, passengers.userId))
    .where(eq(passengers.bookingId, bookingId));
  const rows = await db
    .select()
    .from(refusedAddresses)
    .where(inArray(refusedAddresses.address, readers))
    .orderBy(refusedAddresses.address);
  return rows.map((row) => ({ ...row, refusedAt: row.refusedAt.toISOString() }));
}
