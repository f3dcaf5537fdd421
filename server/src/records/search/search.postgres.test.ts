import type { BookingList } from '@gangway/shared/contract';
import {
  REQUIRED_PASSENGER_FIELDS,
  isComplete,
  isGoingAhead,
  paymentStatus,
  todayIn,
} from '@gangway/shared/domain';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { eq, sql } from 'drizzle-orm';
import { users } from '../accounts/tables';
import { hasId } from '../bookings/filters';
import { departures } from '../departures/tables';
import { findBookings } from '../trips/find-bookings';
import { bookings } from '../bookings/tables';
import { ledgerEntries } from '../ledger/tables';
import { passengers } from '../passengers/tables';
import {
  COMPLETE_DETAILS,
  addBooking,
  addUser,
  tokenOf,
  type BookingFixture,
} from '../../testing/fixtures';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';
import { searchBacklog } from './tables';

const unreachable = { ...COMPLETE_DETAILS, email: null, phone: null };

describe.each(['PGlite', 'PostgreSQL'])('on %s', (engine) => {
  let postgres: Postgres | undefined;
  let server: TestServer;
  let lead: BookingFixture['lead'];

  beforeAll(async () => {
    if (engine === 'PostgreSQL') postgres = await startPostgres();
    server = await startTestServer({ DATABASE_URL: await postgres?.createDatabase() });
    lead = await addUser(server);
  });

  afterAll(async () => {
    await server.stop();
    await postgres?.remove();
  });

  const add = (fixture: Partial<BookingFixture> = {}) => addBooking(server, { lead, ...fixture });

  const ask = (query: Record<string, string>) =>
    server.call(`GET /v2/office/bookings?${new URLSearchParams(query)}`, {
      token: server.adminToken,
    });

  async function pagesOf(query: Record<string, string>): Promise<BookingList[]> {
    const { status, body } = await ask(query);
    expect(status).toBe(200);
    const { data } = body as { data: BookingList };
    return [data, ...(data.next ? await pagesOf({ ...query, after: data.next }) : [])];
  }

  const rowsOf = async (query: Record<string, string>) =>
    (await pagesOf(query)).flatMap((page) => page.bookings);

  const find = async (q: string, filters = {}) =>
    (await rowsOf({ q, ...filters })).map(({ reference }) => reference);

  test.each([
    ['Łucja', 'Đurić', ['lucja duric', 'ĐURIĆ, łucja', 'dur', ' Luc  Dur ']],
    ['Soren', 'Grossmann', ['Søren Großmann', 'SÖRÉN']],
    ['Thị Hà', 'Nguyễn', ['nguyen thi ha', 'Nguyễn'.normalize('NFD')]],
    ['Mary Kate', "O'Brien-Smith", ['O’Brien', 'obrien', 'brien smith', 'mary-kate']],
    ['Ελένη', 'Παπαδόπουλος', ['ΕΛΕΝΗ ΠΑΠΑΔΟΠΟΥΛΟΣ', 'παπαδοπουλος']],
    ['Пётр', 'Чайковский', ['петр ЧАЙКОВСКИЙ']],
    ['Jürgen', 'Müller', ['MUELLER', 'muller', 'juergen MÜLLER', 'muel']],
    ['Bjørn', 'Håkonsen-Bäck'.normalize('NFD'), ['BJOERN HAAKONSEN', 'baeck', 'bjorn back']],
    ['GUENTHER', 'SCHROEDER', ['Günther Schröder', 'SCHRÖD']],
    ['İpek', 'Yılmaz', ['ipek YILMAZ']],
    ['Þóra', 'Sæmundsdóttir', ['thora saemunds']],
    ['太郎', '山田', ['山田 太郎']],
    ['<b>Zed</b>', '100% "Back\\slash"', ['<b>zed</b>', 'zed', '100%', '"back\\slash"']],
  ])('finds the passenger %s %s', async (firstName, lastName, queries) => {
    const { reference } = await add({ places: [{}, { firstName, lastName }] });
    for (const q of queries) expect([q, await find(q)]).toEqual([q, [reference]]);
  });

  test('takes wildcards, quotes and operators as plain text', async () => {
    const { reference } = await add({ places: [{ email: 'una_vik@sea.example' }] });
    await add({ places: [{ email: 'unaxvik@sea.example' }] });
    expect(await find('una_vik@SEA.example')).toEqual([reference]);
    const strays = ['%', '_', 'una%', 'u_a', "'", '\\', "' or 1=1 --", 'una | x', '!x', 'una:*'];
    for (const q of strays) expect([q, await find(q)]).toEqual([q, []]);
  });

  test('finds any part of a reference, and puts a whole one first', async () => {
    for (const reference of ['QX-7741', 'QX-77410', 'QY9977415'])
      await add({ booking: { reference } });
    expect(await find('7741')).toEqual(['QY9977415', 'QX-77410', 'QX-7741']);
    expect(await find('qx-7741')).toEqual(['QX-7741', 'QX-77410']);
    expect(await find('lee qy99')).toEqual(['QY9977415']);
    expect(await find('qx-7741', { late: '1' })).toEqual([]);
  });

  test('follows a corrected name, a changed email and a dropped place at once', async () => {
    const { id, reference, placeIds } = await add({ places: [{}, {}] });
    const token = await tokenOf(server, lead);
    const rename = (last_name: string) =>
      server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[1]}`, {
        token,
        body: { last_name },
      });
    await rename('Vasquez');
    expect(await find('vasquez')).toEqual([reference]);
    await rename('Velázquez');
    expect([await find('vasquez'), await find('velazquez')]).toEqual([[], [reference]]);

    const { db } = server.context;
    const place = eq(passengers.id, placeIds[1]!);
    const crew = await addUser(server);
    await db.update(passengers).set({ userId: crew.id }).where(place);
    await db.update(users).set({ email: 'moved@harbour.example' }).where(eq(users.id, crew.id));
    expect([await find(crew.email), await find('@harbour.example')]).toEqual([[], [reference]]);

    await db.delete(passengers).where(place);
    await db.update(bookings).set({ lastName: 'Quayle' }).where(hasId(id));
    expect([await find('velazquez'), await find('moved')]).toEqual([[], []]);
    expect(await find('quayle')).toEqual([reference]);
    expect(await db.$count(searchBacklog)).toBe(0);
  });

  test('keeps every name when a crew saves at the same moment', async () => {
    const names = ['Alder', 'Birch', 'Cedar', 'Damson', 'Elder', 'Fir', 'Gorse', 'Hazel'];
    const { reference, placeIds } = await add({ places: names.map(() => ({})) });
    for (const round of ['a', 'b', 'c']) {
      await Promise.all(
        placeIds.map((id, index) =>
          server.context.db
            .update(passengers)
            .set({ lastName: names[index] + round })
            .where(eq(passengers.id, id)),
        ),
      );
      expect(await find(names.map((name) => name + round).join(' '))).toEqual([reference]);
    }
  });

  test('filters as the rules of the domain say, in the time zone of each brand', async () => {
    const [past, today, future] = ['2028-01-09', '2028-01-10', '2028-03-01'];
    const complete = [COMPLETE_DETAILS];
    const fixtures: Partial<BookingFixture>[] = [
      ...[0, 49_999, 50_000, 199_999, 200_000, 200_001].flatMap((paid) =>
        [
          { depositDue: past, balanceDue: future },
          { depositDue: future, balanceDue: past },
          { depositDue: today, balanceDue: today },
        ].map((booking) => ({ paid, booking, places: complete })),
      ),
      // At noon in London it is already tomorrow in Auckland.
      { brand: { timeZone: 'Pacific/Auckland' }, booking: { depositDue: today } },
      { booking: { depositDue: past, deposit: 0 } },
      { booking: { depositDue: past, deposit: 300_000 }, paid: 200_000 },
      { booking: { depositDue: past, isOnHold: true } },
      { booking: { depositDue: past, cancelledAt: new Date(TEST_START_TIME) } },
      { places: [COMPLETE_DETAILS, { isReserved: true }] },
      ...[
        { isReserved: true, firstName: 'Bo' },
        { ...unreachable, dateOfBirth: '2010-06-18' },
        { ...unreachable, dateOfBirth: '2010-06-17' },
        { ...unreachable, dateOfBirth: '2010-06-18', passportNumber: null },
        { ...unreachable, contactViaLead: true },
        { ...unreachable, contactViaLead: true, firstName: null, singleName: true },
        { ...unreachable, contactViaLead: true, lastName: null, singleName: true },
      ].map((place) => ({ places: [COMPLETE_DETAILS, place] })),
      ...['2030-02-28', '2030-03-01'].map((startDate) => ({
        startDate,
        places: [COMPLETE_DETAILS, { ...unreachable, dateOfBirth: '2012-02-29' }],
      })),
      { places: [{ ...unreachable, dateOfBirth: '2011-01-01', contactViaLead: true }] },
      { places: [{ ...COMPLETE_DETAILS, passportNumber: null, erasedOn: past }] },
      { places: [{ ...COMPLETE_DETAILS, phone: '' }, {}] },
      ...REQUIRED_PASSENGER_FIELDS.map((field) => ({
        places: [{ ...COMPLETE_DETAILS, [field]: null }],
      })),
    ];
    const own = await addUser(server);
    for (const fixture of fixtures) await add({ ...fixture, lead: own });
    const { db, now } = server.context;
    const refunded = await add({ lead: own, booking: { depositDue: past }, paid: 50_000 });
    const line = { bookingId: refunded.id, currency: 'EUR', paidOn: today } as const;
    const words = { method: 'Card', description: '', createdAt: now() };
    await db.insert(ledgerEntries).values([
      { ...line, ...words, kind: 'refund', amount: -1 },
      { ...line, ...words, kind: 'payment', towards: 'fee', amount: 900 },
    ]);

    const all = await findBookings(db, { kind: 'guest', userId: own.id, email: own.email });
    const going = all.filter(isGoingAhead);
    const late = going.filter(
      ({ account, brand }) => paymentStatus(account, todayIn(brand.timeZone, now())) === 'late',
    );
    const incomplete = going.filter((booking) => !booking.passengers.every(isComplete));
    expect([late.length, incomplete.length]).toEqual([8, 21]);

    for (const [filters, expected] of [
      [{ late: '1' }, late],
      [{ incomplete: '1' }, incomplete],
      [{ late: '1', incomplete: '1' }, late.filter((booking) => incomplete.includes(booking))],
    ] as const) {
      const references = expected.toSorted((a, b) => b.id - a.id).map((b) => b.reference);
      const theirs = (await rowsOf(filters)).filter(({ email }) => email === own.email);
      expect(theirs.map(({ reference }) => reference)).toEqual(references);
      expect(await find(own.email, filters)).toEqual(references);
    }
  });

  test('a child who comes of age before a later departure is then missing details', async () => {
    const own = await addUser(server);
    const places = [COMPLETE_DETAILS, { ...unreachable, dateOfBirth: '2010-06-20' }];
    const { reference } = await add({ lead: own, places });
    const listed = () => find(own.email, { incomplete: '1' });
    expect(await listed()).toEqual([]);

    const { body } = await server.call(`PUT /v2/office/bookings/${reference}`, {
      token: server.adminToken,
      body: { startDate: '2028-06-24' },
    });
    expect([body.errorMessage, await listed()]).toEqual([undefined, [reference]]);

    const isLater = eq(departures.startDate, '2028-06-24');
    await server.context.db.update(departures).set({ startDate: '2028-06-19' }).where(isLater);
    expect(await listed()).toEqual([]);
  });

  test('pages through every match once, across segments and within a departure', async () => {
    const { db } = server.context;
    const first = await add({ booking: { lastName: 'Pagett', depositDue: '2028-01-01' } });
    const [model] = await db.select().from(bookings).where(hasId(first.id));
    const references = [first.reference];
    for (const start of [4080, 8190, 30_000]) {
      await db.execute(sql.raw(`alter table bookings alter id restart with ${start}`));
      const more = Array.from({ length: 20 }, (_, index) => `PG-${start + index}`);
      await db
        .insert(bookings)
        .values(more.map((reference) => ({ ...model, id: undefined, reference })));
      references.push(...more);
    }
    references.reverse();

    const departure = String(model.departureId);
    const pages = await pagesOf({ departure });
    expect(pages.map((page) => page.bookings.length)).toEqual([25, 25, 11]);
    expect(pages[0]?.departure).toMatchObject({ route: { name: 'Split to Hvar' } });
    expect(await find('pagett')).toEqual(references);
    expect(await find('ann pagett', { late: '1' })).toEqual(references);
    expect(await find('pagett', { departure, late: '1' })).toEqual(references);
    expect(await find('lucja', { departure })).toEqual([]);
    expect((await find('', { late: '1' })).slice(0, 61)).toEqual(references);
    expect((await find('')).slice(0, 61)).toEqual(references);
  });

  test('describes each booking', async () => {
    const places = [COMPLETE_DETAILS, { firstName: 'Bo', lastName: 'Wray' }, {}];
    const { reference } = await add({ paid: 50_050, places });
    expect(await rowsOf({ q: 'wray' })).toEqual([
      {
        reference,
        name: 'Ann Lee',
        email: lead.email,
        companions: ['Bo Wray'],
        departure: {
          id: expect.any(Number),
          route: { name: 'Split to Hvar' },
          boat: null,
          startDate: '2028-06-17',
        },
        currency: 'EUR',
        total: 2000,
        paid: 500.5,
        paymentStatus: 'deposit',
        incompletePlaces: 2,
        isOnHold: false,
        isCancelled: false,
      },
    ]);
  });

  test.each([{ after: 'x' }, { departure: '99999999999' }, { late: 'x' }, { q: 'a'.repeat(501) }])(
    'refuses a bad query, and names the part (%#)',
    async (query) => {
      expect(await ask(query)).toMatchObject({
        status: 400,
        body: { messages: [{ field: Object.keys(query)[0] }] },
      });
    },
  );
});
