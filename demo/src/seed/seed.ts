import {
  hashPassword,
  importBookings,
  importCatalogue,
  recordBoughtExtra,
  tables,
  type Database,
  type Context,
} from '@gangway/server';
import { todayIn, type PlainDate } from '@gangway/shared/domain';
import { asc, desc, eq, inArray } from 'drizzle-orm';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
import { demoBookings } from './bookings';
import { demoCatalogue } from './catalogue';
import { BOUGHT_EXTRAS } from './extras';
import { demoPassengers } from './passengers';
import { answerAllBut } from './questions';

const { bookings, passengers, users } = tables;
const ADMIN = 'admin@example.com';

async function fillPlaces(
  tx: Database,
  reference: string,
  places: Partial<typeof passengers.$inferInsert>[],
) {
  const rows = await tx
    .select({ id: passengers.id })
    .from(passengers)
    .innerJoin(bookings, eq(bookings.id, passengers.bookingId))
    .where(eq(bookings.reference, reference))
    .orderBy(desc(passengers.isLead), asc(passengers.id));
  for (const [index, { id }] of rows.entries()) {
    const place = places[index];
    if (place) await tx.update(passengers).set(place).where(eq(passengers.id, id));
  }
}

/** What the guests would have done themselves since their bookings were imported. */
async function addGuests(tx: Database, today: PlainDate, now: Date) {
  const [crewUser] = await tx
    .insert(users)
    .values([
      { email: 'crew@example.com', firstName: 'Callum', lastName: 'Reyes', lastLoginAt: now },
      { email: 'empty@example.com', firstName: 'Emma', lastName: 'Tate' },
      { email: ADMIN, firstName: 'Ada', lastName: 'Quay', role: 'admin' },
    ])
    .returning();
  await tx
    .update(users)
    .set({ passwordHash: await hashPassword(DEMO_PASSWORD) })
    .where(inArray(users.email, Object.keys(DEMO_ACCOUNTS)));

  const { lead, crew, friend } = demoPassengers(today);
  const leadPlace = { ...lead, acceptedAt: now };
  const crewPlace = { ...crew, acceptedAt: now, userId: crewUser?.id, invitedEmail: crew.email };
  await fillPlaces(tx, 'AZ-1001', [leadPlace, crewPlace, friend]);
  await fillPlaces(tx, 'AZ-1002', [leadPlace]);
  await answerAllBut(tx, 'AZ-1003', now);
  for (const bought of BOUGHT_EXTRAS) await recordBoughtExtra(tx, bought, now);
}

/** Runs once. The admin comes with the last step, so a seeding that was cut short starts over. */
export async function seedDemo(context: Context): Promise<void> {
  const { db, settings } = context;
  if (await db.$count(users, eq(users.email, ADMIN))) return;

  const now = context.now();
  const today = todayIn('UTC', now);
  const actor = 'demo';
  await importCatalogue(context, demoCatalogue(settings.publicUrl), { actor });
  await importBookings(context, demoBookings(today), { actor, noMail: true });
  await db.transaction((tx) => addGuests(tx, today, now));
}
