import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  addBooking,
  addExtra,
  addUser,
  officeOf,
  postFile,
  startTestServer,
  tokenOf,
} from '../../testing';
import { COMPLETE_DETAILS } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const office = (request, body?, token = server.adminToken) => server.call(request, { token, body });

async function book(fixture = {}) {
  const lead = await addUser(server);
  return {
    lead,
    token: await tokenOf(server, lead),
    ...(await addBooking(server, { lead, places: [COMPLETE_DETAILS], ...fixture })),
  };
}
const change = ({ departureId }, body) => office(`PUT /v2/office/departures/${departureId}`, body);
const seenBy = async ({ token }) => (await office('GET /v2/gv/booking', undefined, token)).text;

test("the guest's trip, the calendar and the port's list follow, and due dates stay", async () => {
  const booking = await book({ route: { startLocation: 'Split', startTime: '17:00' } });
  const before = await officeOf(server, booking).show();

  await change(booking, {
    start_date: '2028-06-18',
    start_time: '09:30',
    start_location: 'Trogir',
  });

  expect(await seenBy(booking)).toMatch(/Trogir/);
  const calendar = await office(
    `GET /v2/gv/booking/${booking.reference}/calendar.ics`,
    undefined,
    booking.token,
  );
  expect(calendar.text).toMatch(/DTSTART[^\n]*20280618/);
  expect(calendar.text).toContain('Trogir');
  expect(
    (await office(`GET /v2/office/departures/${booking.departureId}/manifest.csv`)).text,
  ).toContain('Trogir');
  const { depositDue, balanceDue } = before;
  expect(await officeOf(server, booking).show()).toMatchObject({
    depositDue,
    balanceDue,
    departure: { startDate: '2028-06-18' },
  });
  expect(await allMailTo(server, booking.lead)).toEqual([]);

  await change(booking, { start_location: null });
  expect(await seenBy(booking)).not.toMatch(/Trogir/);
});

test.each([
  [true, '2028-06-19'],
  [false, '2028-06-18'],
])('with extras_move %s, the extra of day 2 is on %s', async (extras_move, date) => {
  const booking = await book();
  await addExtra(server, booking);

  await change(booking, { start_date: '2028-06-18', extras_move });

  expect(
    (await office(`GET /v2/office/departures/${booking.departureId}`)).body.data.extras,
  ).toMatchObject([{ date }]);
});

test('a notice goes once to the guests of that sailing alone, and is pinned until it is unpinned', async () => {
  const invited = await addUser(server);
  const booking = await book({ places: [{}, { userId: invited.id, invitedEmail: invited.email }] });
  const cancelled = await book({
    booking: { departureId: booking.departureId, cancelledAt: server.context.now() },
  });
  const nextWeek = await book({ startDate: '2028-06-24' });
  const body = {
    departures: [booking.departureId],
    subject: 'Storm <b>warning</b>',
    text: 'We sail on Sunday.',
  };
  const send = () =>
    server.call('POST /v2/office/notices', {
      token: server.adminToken,
      body,
      headers: { 'idempotency-key': 'storm' },
    });

  const [boat] = (await office(`GET /v2/office/departures/${booking.departureId}/flotilla`)).body
    .data;
  const [first, second] = await Promise.all([send(), send()]);

  expect(boat.recipients.map(({ email }) => email).sort()).toEqual(
    [booking.lead.email, invited.email].sort(),
  );
  expect(second.body).toEqual(first.body);
  const mails = [];
  for (const user of [booking.lead, invited, cancelled.lead, nextWeek.lead])
    mails.push(await allMailTo(server, user));
  expect(mails.map(({ length }) => length)).toEqual([1, 1, 0, 0]);
  expect(mails[0][0].html).not.toContain('<b>warning');
  expect(await seenBy(booking)).toContain(body.text);

  await office(`POST /v2/office/notices/${first.body.data.id}/unpinning`, {});
  expect(await seenBy(booking)).not.toContain(body.text);
});

test('the next import undoes no move, puts a new booking on the moved sailing, and warns of a near boat name', async () => {
  const { reference } = await book();
  const row = (name, boat) =>
    `${name},${reference.split('-')[0]},Split to Hvar,2028-07-01,7,${boat},Ann,Lee,${name}@example.com,2,EUR,2000`;
  const send = async (...rows) => {
    const file = [
      'reference,brand,route,start_date,trip_duration,boat,first_name,last_name,email,passengers,currency,total_cost',
      ...rows,
    ].join('\n');
    return (await postFile(server, '/v2/office/imports/bookings', file)).body.data;
  };
  const departureOf = async (name) =>
    (await officeOf(server, { reference: name }).show()).departure;
  await send(row('MV-1', 'Galatea'));
  const { id } = await departureOf('MV-1');
  await change({ departureId: id }, { start_date: '2028-07-02' });

  const report = await send(row('MV-1', 'Galatea'), row('MV-2', 'Galatea'), row('MV-3', 'Galatae'));

  expect([await departureOf('MV-1'), await departureOf('MV-2')]).toMatchObject([
    { id, startDate: '2028-07-02' },
    { id },
  ]);
  expect(report.warnings).toContainEqual(
    expect.objectContaining({ reference: 'MV-3', cause: expect.stringContaining('Galatea') }),
  );

  await send(row('MV-1', 'Nereid'));
  expect(await departureOf('MV-1')).toMatchObject({ boat: 'Nereid', startDate: '2028-07-02' });
});

test('a sailing that moves before a balance is due warns of it', async () => {
  const booking = await book();

  expect((await change(booking, { start_date: '2028-05-01' })).body.warnings).toEqual([
    expect.stringContaining(booking.reference),
  ]);
});
