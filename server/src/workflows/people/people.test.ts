import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { setDataKeys } from '../../foundation/database/sealed';
import { takeDataKeys } from '../../records/policy/data-keys';
import { addBooking, addUser, officeOf, startTestServer, tokenOf } from '../../testing';
import { COMPLETE_DETAILS } from '../../testing/fixtures';
import { queueEmptied } from '../../testing/mail-queue';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const office = (request, body?, token = server.adminToken) => server.call(request, { token, body });

/** Every row of every table, as a dump would show it. */
async function dump() {
  await queueEmptied(server);
  const rowsOf = async (query) => (await server.context.db.execute(sql.raw(query))).rows;
  const tables = await rowsOf(
    `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'pgboss')`,
  );
  const rows = [];
  for (const { name } of tables) rows.push(await rowsOf(`select t::text from ${name} t`));
  return JSON.stringify(rows);
}

/** A lead with a passport, an allergy and a message, and a companion. */
async function party(mark) {
  const lead = await addUser(server);
  const own = {
    ...COMPLETE_DETAILS,
    email: lead.email,
    lastName: `Own${mark}`,
    passportNumber: `P${mark}111`,
    allergies: `nuts${mark}`,
  };
  const other = {
    ...COMPLETE_DETAILS,
    email: `mate${mark}@example.com`,
    lastName: `Mate${mark}`,
    kinEmail: lead.email,
    passportNumber: `P${mark}222`,
  };
  const booking = await addBooking(server, { lead, paid: 50_000, places: [own, other] });
  const token = await tokenOf(server, lead);
  const message = `I take pills${mark}`;
  const sent = await office('POST /v2/gv/contact', { bookingId: booking.id, message }, token);
  expect(sent.status).toBe(200);
  return { ...booking, token, own, other, message, person: { email: lead.email } };
}

test("an export holds the person's own data and none of their companion's", async () => {
  const { person, own, other, message } = await party('EXP');

  const { text } = await office('POST /v2/office/people/exports', person);

  for (const value of [own.passportNumber, own.allergies, message]) expect(text).toContain(value);
  for (const value of [other.passportNumber, other.lastName, other.email])
    expect(text).not.toContain(value);
});

test('erasing warns of a coming trip, then leaves nothing of them and keeps the ledger and the companion', async () => {
  const { person, own, other, message, reference, token } = await party('ERA');

  const warned = await office('POST /v2/office/people/erasures', { person });
  expect([warned.status, warned.text.includes(reference)]).toEqual([409, true]);
  await office('POST /v2/office/people/erasures', { person, despiteWarnings: true });

  const stored = await dump();
  expect(
    [person.email, own.lastName, own.passportNumber, own.allergies, message].filter((value) =>
      stored.includes(value),
    ),
  ).toEqual([]);
  expect(stored).toContain(other.passportNumber);
  expect((await office(`GET /v2/office/bookings/${reference}/ledger`)).body.data.paid).toBe(500);
  expect((await office('GET /v2/gv/booking', undefined, token)).status).toBe(401);
});

test("a child whose place gives a parent's address is not the parent", async () => {
  const { person } = await party('PAR');
  const child = { ...COMPLETE_DETAILS, firstName: 'Tim', passportNumber: 'CHILD0001', ...person };
  await addBooking(server, { lead: await addUser(server), places: [{}, child] });

  expect((await office('POST /v2/office/people/exports', person)).text).not.toContain('CHILD0001');
});

test('a key encrypts what is there and what comes, is rotated, and is needed from then on', async () => {
  const [old, fresh] = ['o'.repeat(32), 'f'.repeat(32)];
  const start = (...keys) => takeDataKeys(server.context.db, keys);
  const earlier = await party('OLD');
  await start(old);
  const later = await party('NEW');
  const secrets = [earlier, later].flatMap(({ own, message }) => [own.passportNumber, message]);

  const stored = await dump();
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  await expect(start()).rejects.toThrow('GANGWAY_DATA_KEY is missing');
  await expect(start(fresh)).rejects.toThrow('lacks a key');

  for (const keys of [[old, fresh], [fresh, old], [fresh]]) await start(...keys);
  const shown = JSON.stringify([
    await officeOf(server, earlier).show(),
    await officeOf(server, later).show(),
  ]);
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual(secrets);
  setDataKeys([]);
});
