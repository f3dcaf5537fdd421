import type { PassengerDetails, Role } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { departures } from '../records/departures/tables';
import { extraDates } from '../records/extras/tables';
import { hashPassword } from '../workflows/accounts/passwords';
import { signInAs } from '../workflows/accounts/sessions';
import { users, type User } from '../records/accounts/tables';
import { scheduleExtras } from '../records/extras/offered-extras';
import { bookings } from '../records/bookings/tables';
import { brands, extras, routes } from '../records/catalogue/tables';
import { theRow } from '../foundation/database/the-row';
import { ledgerEntries } from '../records/ledger/tables';
import { passengers } from '../records/passengers/tables';
import type { TestServer } from './test-server';

export const PASSWORD = 'fair winds';

export const COMPLETE_DETAILS: Partial<PassengerDetails> = {
  firstName: 'Ann',
  lastName: 'Lee',
  email: 'ann@example.com',
  sex: 'female',
  dateOfBirth: '1990-04-12',
  birthCity: 'Leeds',
  residenceCountry: 'GB',
  nationality: 'GB',
  passportNumber: '012345678',
  phone: '+447700900123',
};

let serial = 0;

export async function addUser({ context }: TestServer, role: Role = 'guest'): Promise<User> {
  const user = { email: `user${++serial}@example.com`, firstName: 'Ann', lastName: 'Lee', role };
  const passwordHash = await hashPassword(PASSWORD);
  return theRow(
    await context.db
      .insert(users)
      .values({ ...user, passwordHash })
      .returning(),
  );
}

export async function tokenOf(
  { context }: Pick<TestServer, 'context'>,
  user: User,
): Promise<string> {
  return (await signInAs(context, context.db, user)).token;
}

export async function viewAsToken(server: TestServer, reference: string): Promise<string> {
  const tokenIn = ({ body }: { body: unknown }) => (body as { data: { token: string } }).data.token;
  const request = { token: server.adminToken, body: { reference } };
  const link = tokenIn(await server.call('POST /v2/office/view-as', request));
  return tokenIn(await server.call(`GET /v2/g/vp/gu/${link}`));
}

export interface BookingFixture {
  lead: User;
  brand?: Partial<typeof brands.$inferInsert>;
  route?: Partial<typeof routes.$inferInsert>;
  startDate?: string;
  booking?: Partial<typeof bookings.$inferInsert>;
  paid?: number;
  /** The first is the lead's. */
  places?: Partial<typeof passengers.$inferInsert>[];
}

export interface AddedBooking {
  id: number;
  reference: string;
  brandId: number;
  routeId: number;
  departureId: number;
  placeIds: number[];
}

/** A booking on a brand, route and departure of its own, so that tests can share a server. */
export async function addBooking(
  { context: { db, now } }: TestServer,
  { lead, startDate = '2028-06-17', paid = 0, places = [{}], ...fixture }: BookingFixture,
): Promise<AddedBooking> {
  const abbr = `B${++serial}`;
  const brand = {
    abbr,
    name: 'Blue Water',
    label: 'Island sailing',
    fleetLabel: 'Yacht',
    email: 'hello@blue-water.example',
    timeZone: 'Europe/London',
    colour: '#14506b',
    payPeriodWeeks: 6,
    extrasCloseDays: 10,
    cardFee: { basisPoints: 0, exemptCountries: [] },
    guestNotes: [],
    questions: [],
    ...fixture.brand,
  };
  const brandId = theRow(await db.insert(brands).values(brand).returning()).id;
  const route = { brandId, name: 'Split to Hvar', country: 'Croatia', ...fixture.route };
  const routeId = theRow(await db.insert(routes).values(route).returning()).id;
  const departure = { routeId, startDate, durationDays: 7 };
  const booking = {
    reference: `${abbr}-1`,
    departureId: theRow(await db.insert(departures).values(departure).returning()).id,
    firstName: lead.firstName,
    lastName: lead.lastName,
    currency: 'EUR' as const,
    total: 200_000,
    deposit: 50_000,
    depositDue: '2028-01-17',
    balanceDue: '2028-05-06',
    createdAt: now(),
    ...fixture.booking,
  };
  const { id, reference, currency } = theRow(await db.insert(bookings).values(booking).returning());
  const placeRows = places.map((place, index) => ({
    bookingId: id,
    ...(index === 0 && { isLead: true, userId: lead.id }),
    ...place,
  }));
  const placeIds = (await db.insert(passengers).values(placeRows).returning()).map((row) => row.id);
  if (paid > 0) {
    await db.insert(ledgerEntries).values({
      bookingId: id,
      kind: 'opening',
      amount: paid,
      currency,
      payerId: placeIds[0],
      method: 'Opening balance',
      description: 'Paid before the booking was imported',
      paidOn: '2028-01-10',
      createdAt: now(),
    });
  }
  return { id, reference, brandId, routeId, departureId: booking.departureId, placeIds };
}

/** Offers an extra on a booking's route, and gives the id that names it on the departure. */
export async function addExtra(
  { context: { db } }: TestServer,
  { routeId }: AddedBooking,
  fixture: Partial<typeof extras.$inferInsert> = {},
): Promise<number> {
  const extra = {
    routeId,
    code: `extra-${++serial}`,
    name: 'Wine tasting',
    description: 'Five island wines',
    day: 2,
    price: 4500,
    currency: 'EUR' as const,
    capacity: 5,
    ...fixture,
  };
  const { id } = theRow(await db.insert(extras).values(extra).returning());
  await scheduleExtras(db);
  return theRow(await db.select().from(extraDates).where(eq(extraDates.extraId, id))).id;
}
