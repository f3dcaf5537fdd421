import type { ImportProgress } from '@gangway/shared/contract';
import { sql } from 'drizzle-orm';
import { scheduleExtras } from '../../records/extras/offered-extras';
import { planKeyChecksAnew } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { recordActivities, recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../context';
import { catchUpSearch } from '../../records/search/catch-up';
import { inBatches } from '../../foundation/batches';
import { bookingConfirmationMail } from './booking-confirmation-mail';
import { createBookings } from './create-bookings';
import type { Plan } from './plan-import';
import type { Update } from './plan-update';
import { saveChanges } from './save-changes';
import { followNames } from './update-bookings';

const MANY_BOOKINGS = 1000;

const GROWING_TABLES = sql`
  departures, extra_dates, users, bookings, passengers, ledger_entries, booking_search`;

export interface SaveOptions {
  actor: string;
  /** Also keeps the new bookings out of scheduled mail. */
  noMail?: boolean;
  onProgress?: (progress: ImportProgress) => void;
}

/** Whatever holds up no guest comes first, since a lock on a booking lasts until the commit. */
export async function savePlan(
  context: Context,
  tx: Database,
  { creations, changes, planner }: Plan,
  { actor, noMail, onProgress }: SaveOptions,
): Promise<void> {
  const { timetable } = planner;
  const total = creations.length + changes.length;
  const progress = (rows: number) => onProgress?.({ phase: 'writing', rows, total });
  const circumstances = { timetable, createdAt: context.now(), getsScheduledMail: !noMail };

  await timetable.createMissing(tx);
  await scheduleExtras(tx);
  for await (const rows of inBatches(creations, progress)) {
    await planKeyChecksAnew(tx);
    const leads = await createBookings(tx, rows, circumstances);
    if (!noMail) await context.mail.add(tx, leads.map(bookingConfirmationMail));
    await catchUpSearch(tx);
  }
  // Plans that are kept for small tables would scan large ones, and PGlite never analyses by itself.
  if (creations.length >= MANY_BOOKINGS) await tx.execute(sql`analyze ${GROWING_TABLES}`);

  const entry = { at: context.now(), actor, action: 'import-change' } as const;
  for await (const batch of inBatches(changes)) {
    const entries = batch.map(({ bookingId, detail }) => ({ ...entry, bookingId, detail }));
    await recordActivities(tx, entries);
  }
  const detail = `${creations.length} created, ${changes.length} updated`;
  await recordActivity(tx, { at: context.now(), actor, action: 'import-bookings', detail });

  const renamings: Update[] = [];
  for await (const batch of inBatches(changes, (rows) => progress(creations.length + rows))) {
    const saved = await saveChanges(tx, batch, planner);
    renamings.push(...saved.filter(({ leadUser, seatHolder }) => leadUser ?? seatHolder));
  }
  for await (const batch of inBatches(renamings)) await followNames(tx, batch);
  await timetable.saveSpellings(tx);
}
