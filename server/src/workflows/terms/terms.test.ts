import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { brands } from '../../records/catalogue/tables';
import {
  COMPLETE_DETAILS,
  addBooking,
  addUser,
  tokenOf,
  viewAsToken,
} from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';
import { readPdf } from '../../testing/read-pdf';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';
import { importCatalogue } from '../catalogue/import-catalogue';
import { queueReminders } from '../reminders/queue-reminders';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const WAIVER = { code: 'waiver', title: 'Waiver', version: '1', text: 'I can swim.' };
const BO = { ...COMPLETE_DETAILS, firstName: 'Bo', lastName: 'Berg', email: 'bo@example.com' };

/** A paid booking of Ann Lee and Bo Berg, whose brand has a waiver. */
async function book(companion = {}, others = []) {
  server.setTime(TEST_START_TIME);
  const { db } = server.context;
  const lead = await addUser(server);
  const booking = await addBooking(server, {
    lead,
    booking: { total: 0, deposit: 0 },
    places: [COMPLETE_DETAILS, { ...BO, ...companion }, ...others],
  });
  const { abbr, name, email } = await db.query.brands.findFirst({
    where: eq(brands.id, booking.brandId),
  });
  const setTerms = (terms) =>
    importCatalogue(
      server.context,
      { brands: [{ abbr, name, email, time_zone: 'Europe/London', routes: [], terms }] },
      { actor: 'test' },
    );
  await setTerms([WAIVER]);

  const token = await tokenOf(server, lead);
  const call = (line, body?, as = token) =>
    server.call(line.replace('~', `/v2/gv/booking/${booking.reference}`), { token: as, body });
  const view = async () => (await call('GET ~/terms')).body.data;
  const signature = async (at, typed) => {
    const { terms, places } = await view();
    return {
      passengerId: places[at].passengerId,
      tenure: places[at].tenure,
      termsId: terms[0].id,
      name: typed,
    };
  };
  const accept = async (at, typed, as?) =>
    call('POST ~/acceptances', await signature(at, typed), as);
  const owed = async () => (await view()).places.map((place) => place.owed.length);
  return { ...booking, lead, token, setTerms, call, signature, accept, owed };
}

const asAdmin = (line) => server.call(line, { token: server.adminToken });

test('neither the lead nor staff can accept for another adult', async () => {
  const { accept, owed, reference } = await book();

  expect((await accept(1, 'Bo Berg')).status).toBe(404);
  expect((await accept(1, 'Ann Lee')).status).toBe(404);
  expect((await accept(0, 'Ann Lee', await viewAsToken(server, reference))).status).toBe(403);
  expect(await owed()).toEqual([1, 1]);
});

test("a guardian's acceptance lapses if the child turns out to be an adult", async () => {
  const { accept, owed, call, id, placeIds } = await book({ dateOfBirth: '2020-01-01' });
  await accept(1, 'Ann Lee');
  expect(await owed()).toEqual([1, 0]);

  await call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[1]}`, { dob: '1990-01-01' });

  expect(await owed()).toEqual([1, 1]);
});

test('the brand says whether a new version is accepted again, and the record keeps the words that were', async () => {
  const { accept, signature, owed, setTerms, call, reference } = await book();
  await accept(0, 'Ann Lee');
  const seen = await signature(0, 'Ann Lee');

  await expect(setTerms([{ ...WAIVER, text: 'I can dive.' }])).rejects.toThrow(
    'Give the change a new version',
  );
  await setTerms([{ ...WAIVER, version: '1.1', text: 'I can swim well.', accept_again: false }]);
  await expect(setTerms([{ ...WAIVER, version: '1.1', text: 'I can swim well.' }])).rejects.toThrow(
    'accept_again false',
  );
  await setTerms(undefined);
  expect(await owed()).toEqual([0, 1]);
  await setTerms([{ ...WAIVER, version: '2', text: 'I can dive.' }]);
  expect(await owed()).toEqual([1, 1]);
  await expect(setTerms([WAIVER])).rejects.toThrow('has been replaced by 2');
  expect((await call('POST ~/acceptances', seen)).body.errorCode).toBe('TERMS_CHANGED');

  const [record] = (await asAdmin(`GET /v2/office/bookings/${reference}/acceptances`)).body.data;
  const pdf = await fetch(`${server.url}/v2/office/acceptances/${record.id}`, {
    headers: { authorization: `Bearer ${server.adminToken}` },
  });
  expect(record.stands).toBe(false);
  expect((await readPdf(await pdf.arrayBuffer()))[0].text).toMatch(
    /2028-01-10 12:00:00 UTC[^]*I can swim\./,
  );
});

test('a mailed link is recorded as that, and a replacement accepts afresh', async () => {
  const { call, signature, owed, id, reference, placeIds } = await book();
  expect(
    (await call('POST ~/terms-links', { passengerId: placeIds[1], byMail: true })).body.data.url,
  ).toBeNull();
  const code = /code=(\S+)/.exec((await server.relay.nextTo(BO.email)).text)[1];
  const body = { ...(await signature(1, 'Bo Berg')), code };
  const byLink = (changes = {}) =>
    server.call('POST /v2/terms-link/acceptances', { body: { ...body, ...changes } });

  expect((await byLink({ passengerId: placeIds[0] })).status).toBe(404);
  expect((await server.call('GET /v2/gv/booking', { token: code })).status).toBe(401);
  await Promise.all([byLink(), byLink()]);
  expect(
    (await asAdmin(`GET /v2/office/bookings/${reference}/acceptances`)).body.data,
  ).toMatchObject([{ how: expect.stringContaining('mailed') }]);

  await call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[1]}`, { first_name: 'Cy' });
  expect(await owed()).toEqual([1, 1]);
  expect((await byLink()).body.errorCode).toBe('LINK_EXPIRED');
});

test('it counts towards ready to sail and the reminders', async () => {
  const { accept, lead, departureId } = await book({ dateOfBirth: '2020-01-01' });
  const other = await book({ dateOfBirth: '2020-01-01' });
  await accept(0, 'Ann Lee');
  await other.accept(0, 'Ann Lee');
  await other.accept(1, 'Ann Lee');

  expect((await asAdmin(`GET /v2/office/departures/${departureId}`)).body.data).toMatchObject({
    ready: 1,
    parties: [{ places: [{ isReady: true }, { isReady: false, unacceptedTerms: ['Waiver'] }] }],
  });
  server.setTime('2028-05-25T12:00:00Z');
  await queueReminders(server.context);
  expect(await allMailTo(server, lead)).toMatchObject([
    { text: expect.stringContaining('Bo Berg: Needs acceptance of') },
  ]);
  expect(await allMailTo(server, other.lead)).toEqual([]);
});

test('a link that went to the wrong address ends when that is corrected', async () => {
  const { call, signature, id, placeIds } = await book({ email: 'typo@example.com' });
  await call('POST ~/terms-links', { passengerId: placeIds[1], byMail: true });
  const code = /code=(\S+)/.exec((await server.relay.nextTo('typo@example.com')).text)[1];

  await call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[1]}`, { email: BO.email });

  const body = { ...(await signature(1, 'Bo Berg')), code };
  expect((await server.call('POST /v2/terms-link/acceptances', { body })).body.errorCode).toBe(
    'LINK_EXPIRED',
  );
});

test('a guardian who is not the lead is reminded of their child', async () => {
  const guardian = await addUser(server);
  const { accept, id, placeIds, call } = await book(
    { userId: guardian.id, acceptedAt: new Date(TEST_START_TIME) },
    [{ ...BO, firstName: 'Cy', email: null, dateOfBirth: '2020-01-01' }],
  );
  await call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[2]}`, {
    guardian_id: placeIds[1],
  });
  await accept(1, 'Bo Berg', await tokenOf(server, guardian));

  server.setTime('2028-05-25T12:00:00Z');
  await queueReminders(server.context);

  expect(await allMailTo(server, guardian)).toMatchObject([
    { text: expect.stringContaining('Missing: Acceptance of the terms for Cy Berg') },
  ]);
});
