import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { setPassword } from '../accounts/set-password';
import { importCatalogue } from '../catalogue/import-catalogue';
import { importBookings } from '../imports/import-bookings';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';
import { officeOf } from '../../testing/office';
import { PASSWORD, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
});
afterAll(() => server.stop());

const load = (row) => importBookings(server.context, csvOf([row]), { actor: 'Tess' });
const open = ({ reference }, token) => server.call(`GET /v2/gv/booking/${reference}`, { token });

async function book(cells = {}) {
  const row = bookingRow(cells);
  await load(row);
  return { row, office: officeOf(server, row) };
}

function followLink({ text }) {
  const [, userId, resetCode] = /userId=(\d+)&resetCode=([\w-]+)/.exec(text);
  return setPassword(server.context, { userId: Number(userId), resetCode, newPassword: PASSWORD });
}

test("the new address gets the booking, and the old one's link is dead", async () => {
  const { row, office } = await book();
  const [mistaken] = await allMailTo(server, row);
  await open(row, await viewAsToken(server, row.reference));
  const email = 'mere@example.com';
  for (const typed of ['Mere@Example.com', email]) {
    expect((await office.correctLeadEmail(typed)).status).toBe(200);
  }

  await expect(followLink(mistaken)).rejects.toMatchObject({ status: 400 });
  const letters = await allMailTo(server, { email });
  expect(letters).toHaveLength(1);
  expect((await open(row, (await followLink(letters[0])).token)).status).toBe(200);
  const { leadEmail, passengers } = await office.show();
  expect([leadEmail, passengers[0].details.email]).toEqual([email, email]);
  expect((await office.log()).at(-1)).toBe(`Corrected the lead's email: ${row.email} → ${email}`);
});

test("an address that was another guest's loses this booking and keeps their own", async () => {
  const stranger = await addUser(server);
  const [theirs, mistyped] = [
    await book({ email: stranger.email }),
    await book({ email: stranger.email }),
  ];
  const token = await tokenOf(server, stranger);
  await mistyped.office.correctLeadEmail((await addUser(server)).email);

  const unknown = await open({ reference: 'TS-NONE' }, token);
  expect((await open(mistyped.row, token)).body).toEqual(unknown.body);
  expect((await open(theirs.row, token)).status).toBe(200);
});

test('an import with the old address undoes nothing, and may catch up with the new', async () => {
  const { row, office } = await book();
  const email = 'parata@example.com';
  await office.correctLeadEmail(email);

  expect(await load({ ...row, total_cost: 2500 })).toMatchObject({ updated: 1, mails: 0 });
  expect((await office.show()).leadEmail).toBe(email);
  await expect(load({ ...row, email: 'third@example.com' })).rejects.toThrow(`lead is ${email}`);
  expect(await load({ ...row, email })).toMatchObject({ updated: 1, mails: 0 });
  expect((await office.show()).leadEmail).toBe(email);
});

test('staff, a fellow passenger and a lead who has opened the booking are refused', async () => {
  const lead = await addUser(server);
  const { row, office } = await book({ email: lead.email });
  await office.correct((await office.show()).passengers[1].id, { email: 'crew@example.com' });
  for (const [email, cause] of [
    [(await addUser(server, 'admin')).email, 'staff account'],
    ['crew@example.com', 'another passenger'],
    ['mere@', 'not valid'],
  ]) {
    expect((await office.correctLeadEmail(email)).body.messages).toEqual([
      { field: 'email', text: expect.stringContaining(cause) },
    ]);
  }

  await open(row, await tokenOf(server, lead));
  expect((await office.correctLeadEmail('late@example.com')).body.errorCode).toBe(
    'LEAD_HAS_SIGNED_IN',
  );
  expect((await office.show()).leadEmail).toBe(lead.email);
});
