import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { makeBuild, uploadOf } from '../../testing/builds';
import { officeOf } from '../../testing/office';
import {
  COMPLETE_DETAILS,
  addBooking,
  addUser,
  tokenOf,
  viewAsToken,
} from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const read = async (query) =>
  (await server.call(`GET /v2/office/activity?${query}`, { token: server.adminToken })).body.data;
const book = async () =>
  addBooking(server, { lead: await addUser(server), places: [COMPLETE_DETAILS] });

test('the log names who did what and when, latest first', async () => {
  const admin = await addUser(server, 'admin');
  const token = await tokenOf(server, admin);
  const { id } = (
    await server.call('POST /v2/office/tokens', { token, body: { name: 'ci', remote: 'extras' } })
  ).body.data;
  server.passSeconds(60);
  await server.call('POST /v2/releases/birds', { token, body: uploadOf(makeBuild('birds', 'a')) });
  await server.call(`DELETE /v2/office/tokens/${id}`, { token });

  const [actor, detail] = [admin.email, `Token ${id} (ci), for releasing extras`];
  expect((await read('')).entries).toMatchObject([
    {
      actor,
      at: '2028-01-10T12:01:00.000Z',
      summary: 'Revoked an API token',
      detail,
      reference: null,
    },
    { actor, summary: 'Changed what is released', detail: 'deploy birds a' },
    { actor, at: '2028-01-10T12:00:00.000Z', summary: 'Created an API token', detail },
  ]);
});

test('what an admin does in a view as guest is logged, without a passport number', async () => {
  const { id, reference, placeIds } = await book();
  const token = await viewAsToken(server, reference);
  await server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[0]}`, {
    token,
    body: { passport_no: 'FIXED123' },
  });
  await server.call(`GET /v1/pdf-receipt/${reference}/${placeIds[0]}`, { token });

  expect(await officeOf(server, { reference }).log()).toEqual([
    'Viewed as guest',
    'Corrected a passenger: Ann Lee: Passport number',
    'Downloaded a passenger confirmation: Ann Lee',
  ]);
});

test("a booking's pages neither repeat nor skip an entry, though more arrive between them", async () => {
  const [booking, other] = [await book(), await book()];
  const setTotal = (one, total) => officeOf(server, one).change({ total });
  for (const total of [601, 602, 603, 604]) await setTotal(booking, total);
  await setTotal(other, 700);

  const first = await read(`reference=${booking.reference}&limit=2`);
  await setTotal(booking, 605);
  const second = await read(`reference=${booking.reference}&limit=2&after=${first.next}`);

  const totals = [...first.entries, ...second.entries].map(({ detail }) => detail.split('→ ')[1]);
  expect(totals).toEqual(['€604.00', '€603.00', '€602.00', '€601.00']);
  expect(second.next).toBeNull();
});
