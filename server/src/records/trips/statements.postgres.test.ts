import { expect, test } from '@jest/globals';
import { recordBoughtExtra } from '../../workflows/extras/record-bought-extra';
import { addBooking, addExtra, addUser, tokenOf } from '../../testing/fixtures';
import { startPostgres } from '../../testing/postgres';
import { recordStatements } from '../../testing/record-statements';
import { startTestServer } from '../../testing/test-server';

test('a summary takes three statements whatever its size or language, and one more to accept the place', async () => {
  const postgres = await startPostgres();
  const server = await startTestServer({ DATABASE_URL: await postgres.createDatabase() });
  try {
    const lead = await addUser(server);
    const small = await addBooking(server, { lead });
    const places = Array.from({ length: 30 }, () => ({}));
    const large = await addBooking(server, { lead, places, paid: 100 });
    const person = { firstName: 'Ann', lastName: 'Lee' };
    for (const code of ['wine', 'cave', 'bikes']) {
      await addExtra(server, large, { code });
      const bought = { reference: large.reference, code, people: [person, person] };
      await recordBoughtExtra(server.context.db, bought, server.context.now());
    }

    const token = await tokenOf(server, lead);
    const calls = [small, small, large, large].map(({ reference }) => ({
      path: `/v2/gv/summary?reference=${reference}`,
      token,
    }));
    calls.push({ path: '/v2/gv/summary', token });
    calls.push({ path: '/v2/gv/summary', token, headers: { 'accept-language': 'de' } });
    const recorded = await recordStatements(server.context.settings, calls, server.context.now);
    expect(recorded.map((statements) => statements.length)).toEqual([4, 3, 4, 3, 3, 3]);
  } finally {
    await server.stop();
    await postgres.remove();
  }
});
