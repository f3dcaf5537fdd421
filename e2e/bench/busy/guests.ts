import { hashPassword, openContext, readSettings, tables } from '@gangway/server';
import { tokenOf } from '@gangway/server/testing';
import { and, eq } from 'drizzle-orm';
import type { Call } from '../server/client';
import { madeBooking } from '../server/season';
import type { Served } from '../server/served';

const PASSWORD = 'a password for the benchmark';
const JSON_BODY = { 'content-type': 'application/json' };

/** The calls that one lead can make. */
export interface Guest {
  bookingId: number;
  signIn: Call;
  summary: Call;
  receipt: Call;
  /** Each changes what the other wrote. */
  saves: [Call, Call];
}

/** Gives the leads of these bookings a password and a session. */
export async function guestsOf(server: Served, size: number, serials: number[]): Promise<Guest[]> {
  const { users, passengers } = tables;
  const context = await openContext(readSettings(server.env), { purpose: 'production' });
  const passwordHash = await hashPassword(PASSWORD);

  async function guestOf(serial: number, index: number): Promise<Guest> {
    const { reference, lead } = madeBooking(serial, size);
    const [user] = await context.db
      .update(users)
      .set({ passwordHash })
      .where(eq(users.email, lead.email))
      .returning();
    const { id, bookingId, tenure } = (await context.db.query.passengers.findFirst({
      where: and(eq(passengers.userId, user!.id), eq(passengers.isLead, true)),
    }))!;
    const caller = { url: server.url, token: await tokenOf({ context }, user!) };
    // A name is searched for, so saving one also rewrites the booking's entry in the index.
    const field = index % 2 ? 'middle_names' : 'passport_no';
    const save = (value: string) => ({
      ...caller,
      method: 'PUT',
      path: `/v1/bookings/${bookingId}/bookingpassengers/${id}`,
      headers: { ...JSON_BODY, 'save-order': '1' },
      body: JSON.stringify({ [field]: value, based_on: { tenure } }),
    });
    return {
      bookingId,
      signIn: {
        url: server.url,
        token: '',
        method: 'POST',
        path: '/v2/gv/login',
        headers: { ...JSON_BODY, 'x-forwarded-for': `192.0.2.${index % 250}` },
        body: JSON.stringify({ email: lead.email, password: PASSWORD }),
      },
      summary: { ...caller, path: `/v2/gv/summary?reference=${reference}` },
      receipt: { ...caller, path: `/v1/pdf-receipt/${reference}` },
      saves: [save('ALEX'), save('ROBIN')],
    };
  }

  try {
    const guests: Guest[] = [];
    for (const [index, serial] of serials.entries()) guests.push(await guestOf(serial, index));
    return guests;
  } finally {
    await context.close();
  }
}
