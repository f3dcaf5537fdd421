import { openContext, readSettings, tables } from '@gangway/server';
import { tokenOf } from '@gangway/server/testing';
import { eq } from 'drizzle-orm';
import type { Call } from './client';
import { randomFrom, withoutAccents } from './people';
import { madeBooking, type MadeBooking } from './season';
import { adminTokenOf, type Served } from './served';

/** Bookings from all over the database, the same on every run. */
function sample(size: number, count: number): (MadeBooking & { serial: number })[] {
  const random = randomFrom(count);
  return Array.from({ length: count }, () => {
    const serial = Math.floor(random() * size);
    return { serial, ...madeBooking(serial, size) };
  });
}

/** Signs leads in. Every other one names their booking, and the rest ask for their next trip. */
export async function summaryCalls(server: Served, size: number, count: number): Promise<Call[]> {
  const context = await openContext(readSettings(server.env), { purpose: 'production' });
  const calls: Call[] = [];
  try {
    for (const { reference, lead } of sample(size, count)) {
      const user = await context.db.query.users.findFirst({
        where: eq(tables.users.email, lead.email),
      });
      const path = `/v2/gv/summary${calls.length % 2 ? `?reference=${reference}` : ''}`;
      calls.push({ url: server.url, path, token: await tokenOf({ context }, user!) });
    }
    return calls;
  } finally {
    await context.close();
  }
}

type Search = (booking: ReturnType<typeof sample>[number]) => Record<string, string>;

const SEARCHES: Record<string, Search> = {
  reference: ({ reference }) => ({ q: reference }),
  'end of a reference': ({ reference }) => ({ q: reference.slice(-4) }),
  surname: ({ lead }) => ({ q: lead.lastName }),
  'whole name, without accents': ({ lead }) => ({
    q: withoutAccents(`${lead.lastName} ${lead.firstName}`).toLowerCase(),
  }),
  'three letters': ({ lead }) => ({ q: lead.lastName.slice(0, 3) }),
  email: ({ lead }) => ({ q: lead.email }),
  'no match': ({ lead }) => ({ q: `${lead.lastName}x` }),
  'a later page': ({ serial }) => ({ after: String(serial + 1) }),
  late: () => ({ late: '1' }),
  'missing details': () => ({ incomplete: '1' }),
  'late and missing details': () => ({ late: '1', incomplete: '1' }),
  departure: ({ serial }) => ({ departure: String(Math.floor(serial / 10) + 1) }),
  'surname and late': ({ lead }) => ({ q: lead.lastName, late: '1' }),
};

/** Takes each kind of search in turn. */
export async function searchCalls(server: Served, size: number, count: number): Promise<Call[]> {
  const token = await adminTokenOf(server);
  const searches = Object.values(SEARCHES);
  return sample(size, count).map((booking, index) => {
    const query = new URLSearchParams(searches[index % searches.length]!(booking));
    return { url: server.url, path: `/v2/office/bookings?${query}`, token };
  });
}
