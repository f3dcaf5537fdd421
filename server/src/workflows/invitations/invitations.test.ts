import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { findUserByEmail } from '../../records/accounts/users';
import { addOrder } from '../../records/extras/orders';
import { wasRemoved } from '../../records/passengers/removals';
import { writeMail } from '../mail-delivery/write-mail';
import { createAdmin } from '../staff/manage-staff';
import { extraSeats } from '../../records/extras/tables';
import { officeOf } from '../../testing/office';
import {
  COMPLETE_DETAILS,
  addBooking,
  addExtra,
  addUser,
  tokenOf,
  viewAsToken,
} from '../../testing/fixtures';
import { allMailTo, duringOutage } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const post = (path, body, token?) => server.call(`POST ${path}`, { body, token });
const linkIn = ({ text }) => new URL(/http\S+/.exec(text)[0]);
const linkTo = async (email) => linkIn(await server.relay.nextTo(email));
const setPassword = (link) =>
  post('/reset-password', { ...Object.fromEntries(link.searchParams), newPassword: 'ahoy there' });

/** A lead, a place to invite to, a second open place and a reserved one. */
async function setSail(place = {}) {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, places: [{}, place, {}, { isReserved: true }] });
  const token = await tokenOf(server, lead);
  const ids = { bookingId: booking.id, passengerId: booking.placeIds[1] };
  const open = (as = token) =>
    server.call(`GET /v2/gv/booking/${booking.reference}`, { token: as });
  const invitation = { templateSlug: 'passenger-booking-link-pop', fname: 'Jo', lname: 'March' };
  return {
    ...booking,
    ids,
    lead,
    open,
    friend: `friend-${lead.email}`,
    invite: (email, more = {}, as = token) =>
      post('/v1/send-notification', { ...ids, ...invitation, email, ...more }, as),
    withdraw: (more = {}, as = token) =>
      post('/v2/gv/withdraw-invitation', { ...ids, ...more }, as),
    edit: (body, as = token) =>
      server.call(`PUT /v1/bookings/${booking.id}/bookingpassengers/${ids.passengerId}`, {
        token: as,
        body,
      }),
    place: async (as = token) =>
      (await open(as)).body.data.guestBooking.booking.booking_passengers[1],
  };
}

async function withCrew() {
  const crew = await addUser(server);
  const accepted = { userId: crew.id, invitedEmail: 'first@example.com', acceptedAt: new Date() };
  const trip = await setSail({ ...COMPLETE_DETAILS, ...accepted, diets: ['Vegan'] });
  return { ...trip, crew, crewToken: await tokenOf(server, crew) };
}

test('a friend sets a password, is led to their own form, and takes the place over', async () => {
  const trip = await setSail({ birthCity: 'Cork' });
  expect((await trip.invite(` ${trip.friend.toUpperCase()}`)).text).toBe('{"result":1}');
  expect(await trip.place()).toMatchObject({
    user_status: 'HasBeenInvited',
    first_name: 'Jo',
    invited_email: trip.friend,
    can_edit: 1,
  });

  const mail = await server.relay.nextTo(trip.friend);
  expect(mail.subject).toBe('Ann Lee has invited you to Split to Hvar');
  expect(mail.text).toContain('Hello Jo,');
  const link = linkIn(mail);
  expect(link.searchParams.get('next')).toBe(
    `/booking/${trip.reference}/details/${trip.ids.passengerId}/edit`,
  );
  await fetch(link);
  const { token } = (await setPassword(link)).body;

  expect(await trip.place(token)).toMatchObject({ is_self: 1, birth_city: 'Cork' });
  const seenByLead = await trip.place();
  expect(seenByLead).toMatchObject({ user_status: 'HasLoggedIn', invited_email: trip.friend });
  expect(seenByLead).not.toHaveProperty('birth_city');
});

test('the lead cannot tell a new address from a guest, staff or someone aboard', async () => {
  const trip = await withCrew();
  const [guest, admin] = [await addUser(server), await addUser(server, 'admin')];
  const views = [];
  const mails = [];
  for (const email of [trip.friend, guest.email, admin.email, trip.crew.email]) {
    const { status, text } = await trip.invite(email, { passengerId: trip.placeIds[2] });
    views.push([status, text, (await trip.open()).text.replaceAll(email, 'address')]);
    mails.push((await server.relay.nextTo(email)).text);
  }

  expect(views).toEqual(Array(4).fill([200, '{"result":1}', views[0][2]]));
  expect(mails[1]).toContain(`/auth/login?userId=${guest.id}&next=`);
  for (const text of mails.slice(2)) {
    expect(text).toContain('another address');
    expect(text).not.toContain('http');
  }
  const { booking } = (await trip.open(trip.crewToken)).body.data.guestBooking;
  expect(booking.booking_passengers[2]).toMatchObject({ is_self: 0, invited_email: null });
  expect(await findUserByEmail(server.context.db, guest.email)).toMatchObject({
    firstName: 'Ann',
    passwordHash: guest.passwordHash,
  });
});

test('an address that the booking already uses is refused, and the place stays as it was', async () => {
  const trip = await withCrew();
  const passengerId = trip.placeIds[2];
  await trip.invite(trip.friend, { passengerId });
  const link = await linkTo(trip.friend);

  for (const email of [trip.lead.email, 'first@example.com', COMPLETE_DETAILS.email]) {
    const { status, body } = await trip.invite(email, { passengerId });
    expect([status, body.messages[0].field]).toEqual([400, 'email']);
  }
  expect((await setPassword(link)).status).toBe(200);
});

test('a resend leaves the first link working, and the contact email as the lead left it', async () => {
  const trip = await setSail();
  await trip.invite(trip.friend);
  const first = await linkTo(trip.friend);
  await trip.edit({ email: 'work@example.com' });
  await trip.invite(trip.friend);
  await linkTo(trip.friend);

  expect((await trip.place()).email).toBe('work@example.com');
  expect((await setPassword(first)).status).toBe(200);
});

test.each([
  ['correction', (trip) => trip.invite(`right-${trip.friend}`), 'HasBeenInvited'],
  ['withdrawal', (trip) => trip.withdraw(), 'HasNotBeenInvited'],
])(
  'a %s ends the link and the queued letter, and keeps what the lead entered',
  async (_, change, status) => {
    const trip = await setSail({ birthCity: 'Cork' });
    await trip.invite(trip.friend);
    const link = await linkTo(trip.friend);
    const queued = { kind: 'invitation', ...trip.ids, email: trip.friend };
    expect(await writeMail(server.context, queued)).not.toBeNull();

    expect((await change(trip)).status).toBe(200);

    expect((await setPassword(link)).body.errorCode).toBe('LINK_EXPIRED');
    expect(await writeMail(server.context, queued)).toBeNull();
    const earlier = await tokenOf(server, await findUserByEmail(server.context.db, trip.friend));
    expect((await trip.open(earlier)).status).toBe(400);
    const place = await trip.place();
    expect(place).toMatchObject({ user_status: status, birth_city: 'Cork' });
    expect(place.email).not.toBe(trip.friend);
  },
);

test("a withdrawal leaves another booking's invitation to the same address alone", async () => {
  const [one, other] = [await setSail(), await setSail()];
  await other.invite(one.friend);
  const link = await linkTo(one.friend);
  await one.invite(one.friend);
  await one.withdraw();
  expect((await setPassword(link)).status).toBe(200);
});

test.each([
  ['replaced', (trip, more) => trip.invite(trip.friend, more)],
  ['removed', (trip, more) => trip.withdraw(more)],
])(
  'a guest is %s only when the lead agrees: access and details go, payments stay',
  async (_, change) => {
    const trip = await withCrew();
    const payment = { amount: 250, method: 'Cash', payer_id: trip.ids.passengerId };
    await post(`/v2/office/bookings/${trip.reference}/payments`, payment, server.adminToken);
    expect((await change(trip, {})).body.errorCode).toBe('PLACE_ACCEPTED');
    expect((await trip.place(trip.crewToken)).passport_no).toBe('012345678');

    expect((await change(trip, { clearDetails: true })).status).toBe(200);

    expect((await trip.open(trip.crewToken)).status).toBe(400);
    expect((await trip.edit({ occupation: 'Stowaway' }, trip.crewToken)).status).toBe(404);
    expect(await trip.place()).toMatchObject({
      passport_no: null,
      dob: null,
      phone: null,
      diets: [],
    });
    expect((await trip.open()).body.data.guestBooking.booking.total_payment_calculed).toBe(250);
  },
);

test('what a guest enters is private even if they never opened the booking', async () => {
  const [trip, guest] = [await setSail(), await addUser(server)];
  await trip.invite(guest.email);
  await trip.edit({ passport_no: 'SECRET1' }, await tokenOf(server, guest));
  expect((await trip.open()).text).not.toContain('SECRET1');
});

test("only the lead invites or withdraws, and only on their booking's open places", async () => {
  const [trip, other] = [await withCrew(), await setSail()];
  const passengerId = trip.placeIds[2];
  const attempts = [
    [{ passengerId }, trip.crewToken, 404],
    [{ passengerId }, await tokenOf(server, other.lead), 404],
    [{ passengerId }, await viewAsToken(server, trip.reference), 403],
    [{ passengerId: other.placeIds[1] }, undefined, 404],
    [{ passengerId: trip.placeIds[0], clearDetails: true }, undefined, 400],
    [{ passengerId: trip.placeIds[3] }, undefined, 400],
  ];
  for (const [more, token, status] of attempts) {
    expect((await trip.invite(trip.friend, more, token)).status).toBe(status);
    expect((await trip.withdraw(more, token)).status).toBe(status);
  }
  expect((await trip.invite(trip.friend, { passengerId, fname: ' ' })).status).toBe(400);
  expect(await findUserByEmail(server.context.db, trip.friend)).toBeUndefined();
});

test('a lead may invite one address five times an hour, and forty times in all', async () => {
  const trip = await setSail();
  const statuses = [];
  for (let count = 0; count < 6; count++) statuses.push((await trip.invite(trip.friend)).status);
  for (let count = 0; count < 36; count++)
    statuses.push((await trip.invite(count + trip.friend)).status);
  expect(statuses).toEqual([...Array(5).fill(200), 429, ...Array(35).fill(200), 429]);
});

test('the office reminds those who have not accepted', async () => {
  const trip = await setSail();
  const body = { templateSlug: 'passenger-booking-link', bookingId: trip.id };
  const remind = () => post('/v1/send-notification', body, server.adminToken);
  expect((await remind()).status).toBe(409);
  await trip.invite(trip.friend);
  await linkTo(trip.friend);

  expect((await remind()).status).toBe(200);
  const mail = await server.relay.nextTo(trip.friend);
  expect(mail.subject).toBe('Your place on Split to Hvar is waiting');
  expect((await setPassword(linkIn(mail))).status).toBe(200);
});

test('signing in opens an invitation only for a guest with no trip of their own', async () => {
  const [trip, guest] = [await setSail(), await addUser(server)];
  const token = await tokenOf(server, guest);
  const first = async () => (await server.call('GET /v2/gv/booking', { token })).text;
  const own = await addBooking(server, { lead: guest, startDate: '2029-01-10' });
  await trip.invite(guest.email);
  expect(await first()).toContain(own.reference);
  expect((await trip.place()).user_status).toBe('HasBeenInvited');
  await trip.open(token);
  expect(await first()).toContain(trip.reference);

  const newcomer = await addUser(server);
  await trip.invite(newcomer.email, { passengerId: trip.placeIds[2] });
  const { text } = await server.call('GET /v2/gv/booking', {
    token: await tokenOf(server, newcomer),
  });
  expect(text).toContain(trip.reference);
});

test('a resend keeps the place of a guest who has changed their login', async () => {
  const [trip, guest] = [await setSail(), await addUser(server)];
  await trip.invite(guest.email);
  await server.context.db.update(users).set({ email: trip.friend }).where(eq(users.id, guest.id));
  expect((await trip.invite(guest.email)).status).toBe(200);

  expect(await findUserByEmail(server.context.db, guest.email)).toBeUndefined();
  expect((await trip.open(await tokenOf(server, guest))).status).toBe(200);
});

test('a withdrawn address takes the name of its next invitation, and can become an admin', async () => {
  const trip = await setSail();
  await trip.invite(trip.friend);
  await trip.withdraw();
  await trip.invite(trip.friend, { fname: 'Beth' });
  const invited = await findUserByEmail(server.context.db, trip.friend);
  expect(invited.firstName).toBe('Beth');
  await expect(createAdmin(server.context, { email: trip.friend }, 'test')).rejects.toThrow(
    'already has',
  );

  await trip.withdraw();
  await post('/v2/forgotten-password', { email: trip.friend });
  await allMailTo(server, invited);
  await duringOutage(server, async () => {
    await post('/v2/forgotten-password', { email: trip.friend });
    await createAdmin(server.context, { email: trip.friend }, 'test');
  });
  expect(await allMailTo(server, await findUserByEmail(server.context.db, trip.friend))).toEqual(
    [],
  );
  expect((await findUserByEmail(server.context.db, trip.friend)).role).toBe('admin');
});

test('a receipt that is sent again goes to the lead, not to whoever has since taken the place', async () => {
  const [trip, next] = [await withCrew(), await addUser(server)];
  const payment = { amount: 250, method: 'Cash', payer_id: trip.ids.passengerId };
  await post(`/v2/office/bookings/${trip.reference}/payments`, payment, server.adminToken);
  expect(await allMailTo(server, trip.crew)).toHaveLength(1);
  server.passSeconds(60);
  await trip.invite(next.email, { clearDetails: true });
  await trip.open(await tokenOf(server, next));

  const receipt = { templateSlug: 'payment-notification', bookingId: trip.id };
  await post('/v1/send-notification', receipt, server.adminToken);
  expect(await allMailTo(server, trip.lead)).toHaveLength(1);
});

const JO = { firstName: 'Jo', lastName: 'March', passportNumber: 'JO1', birthCity: 'Cork' };
const SAM = { fname: 'Sam', lname: 'Vane' };
const retype = (trip) => trip.edit({ first_name: 'Sam', last_name: 'Vane' });

const HISTORIES = {
  'never invited': async () => {},
  invited: (trip) => trip.invite(`first-${trip.friend}`),
  withdrawn: (trip) => trip.invite(`first-${trip.friend}`).then(() => trip.withdraw()),
};

describe.each(Object.keys(HISTORIES))('a place that is filled in and %s', (history) => {
  async function seenByNewcomer(more, prepare?) {
    const [trip, guest] = [await setSail(JO), await addUser(server)];
    await HISTORIES[history](trip);
    await prepare?.(trip);
    expect((await trip.invite(guest.email, more)).status).toBe(200);
    const place = await trip.place(await tokenOf(server, guest));
    return [place.passport_no, place.birth_city, place.tenure];
  }

  test.each([
    ['another name', SAM, null],
    ['a name that was retyped in the form first', SAM, retype],
    ['a namesake', { samePerson: false }, null],
  ])('starts blank for %s', async (_, more, prepare) => {
    expect(await seenByNewcomer(more, prepare)).toEqual([null, null, 1]);
  });

  test.each([
    ['the same name', { fname: 'JO' }, null],
    ['the same person under another name', { ...SAM, samePerson: true }, retype],
  ])('keeps its details for %s', async (_, more, prepare) => {
    expect(await seenByNewcomer(more, prepare)).toEqual(['JO1', 'Cork', 0]);
  });
});

test('the lead is reminded whose details a renamed place holds, until it has a new passport', async () => {
  const trip = await setSail(JO);
  for (const name of ['J', null, 'S', 'Sam']) await trip.edit({ first_name: name });
  expect((await trip.place()).former_name).toBe('Jo March');

  await trip.edit({ last_name: 'Vane', passport_no: 'SAM1' });
  expect((await trip.place()).former_name).toBeUndefined();
  await trip.invite(trip.friend, SAM);
  expect((await trip.place()).passport_no).toBe('SAM1');
});

test('a resend under a retyped name keeps the details, and does not pass them to the next address', async () => {
  const trip = await setSail(JO);
  await trip.invite(trip.friend);
  await retype(trip);
  await trip.invite(trip.friend, SAM);
  expect((await trip.place()).passport_no).toBe('JO1');

  await trip.invite(`sam-${trip.friend}`, SAM);
  expect((await trip.place()).passport_no).toBeNull();
});

test('replacing a guest with an address of their own is noticed, and changes nothing', async () => {
  const trip = await withCrew();
  const before = await trip.place(trip.crewToken);
  for (const email of [trip.crew.email, 'first@example.com']) {
    const { status, body } = await trip.invite(email, { clearDetails: true });
    expect([status, body.errorCode, body.messages[0].field]).toEqual([409, 'SAME_GUEST', 'email']);
  }
  expect(await trip.place(trip.crewToken)).toEqual(before);
  expect(await allMailTo(server, trip.crew)).toEqual([]);
});

test('a stranger can be replaced by the friend whose address the lead typed into the form', async () => {
  const trip = await withCrew();
  expect((await trip.place(trip.crewToken)).email).toBe(COMPLETE_DETAILS.email);

  expect((await trip.invite(COMPLETE_DETAILS.email, { clearDetails: true })).status).toBe(200);
  expect((await trip.open(trip.crewToken)).status).toBe(400);
});

test.each([
  ['replaced', (trip) => trip.invite(trip.friend, { clearDetails: true, samePerson: true })],
  ['removed', (trip) => trip.withdraw({ clearDetails: true })],
])(
  'a guest who is %s is told, and leaves neither a ward nor a seat to the next',
  async (_, change) => {
    const trip = await withCrew();
    const { db, now } = server.context;
    const { passengerId } = trip.ids;
    const office = officeOf(server, trip);
    await office.correct(trip.placeIds[2], { dateOfBirth: '2024-01-01', guardianId: passengerId });
    const order = { bookingId: trip.id, buyerId: trip.crew.id, status: 'paid', heldUntil: now() };
    const extraDateId = await addExtra(server, trip);
    const seat = { firstName: 'Ann', lastName: 'Lee', passengerId };
    const orderId = await addOrder(db, { ...order, extraDateId }, [seat]);
    expect(await wasRemoved(db, trip.crew.id, trip.reference)).toBe(false);

    await change(trip);

    const [mail, ...more] = await allMailTo(server, trip.crew);
    expect([mail.subject, more]).toEqual([`You are no longer on booking ${trip.reference}`, []]);
    expect(await wasRemoved(db, trip.crew.id, trip.reference)).toBe(true);
    expect(await trip.place()).toMatchObject({ tenure: 1, passport_no: null });
    expect((await office.show()).passengers[2].details.guardianId).toBeNull();
    expect(await db.select().from(extraSeats).where(eq(extraSeats.orderId, orderId))).toMatchObject(
      [{ ...seat, passengerId: null }],
    );
  },
);

test('a removal is not mailed to someone who has been invited back since', async () => {
  const trip = await withCrew();
  const queued = { kind: 'guest-removed', userId: trip.crew.id, bookingId: trip.id };
  await trip.withdraw({ clearDetails: true });
  expect(await writeMail(server.context, queued)).not.toBeNull();
  await trip.invite(trip.crew.email);
  expect(await writeMail(server.context, queued)).toBeNull();
});

test("a lead's outdated page neither removes the next guest nor revives a mistyped address", async () => {
  const [trip, next] = [await withCrew(), await addUser(server)];
  const typo = `typo-${trip.friend}`;
  await trip.invite(typo, { clearDetails: true, tenure: 0 });
  await trip.invite(next.email, { tenure: 1 });
  expect((await trip.invite(typo, { resendOnly: true })).body.errorCode).toBe(
    'PLACE_CHANGED_HANDS',
  );

  const token = await tokenOf(server, next);
  await trip.edit({ passport_no: 'NEXT1' }, token);
  const late = { clearDetails: true, tenure: 0 };
  for (const { body } of [await trip.withdraw(late), await trip.invite(trip.friend, late)]) {
    expect(body.errorCode).toBe('PLACE_CHANGED_HANDS');
  }
  expect((await trip.place(token)).passport_no).toBe('NEXT1');
});

test.each([
  ['the invitation', {}, { single_name: 1 }],
  ['the place', { singleName: true, lastName: 'Wulandari', passportNumber: 'W1' }, {}],
])('someone with one name is invited when %s says so', async (_, place, mark) => {
  const trip = await setSail(place);
  await trip.invite(trip.friend, { fname: '', lname: 'Wulandari', ...mark });

  expect(await trip.place()).toMatchObject({
    first_name: null,
    last_name: 'Wulandari',
    single_name: 1,
    tenure: 0,
  });
  expect((await server.relay.nextTo(trip.friend)).text).toContain('Hello Wulandari,');
});
