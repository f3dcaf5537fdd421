import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { COMPLETE_DETAILS, addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const [LEAD, CREW, OPEN] = [0, 1, 2];

/** A lead, an invited guest who has not opened the booking yet, and an open place. */
async function book() {
  const [leadUser, crewUser] = [await addUser(server), await addUser(server)];
  const { id, placeIds } = await addBooking(server, {
    lead: leadUser,
    places: [
      { ...COMPLETE_DETAILS, diets: ['Vegan'] },
      { userId: crewUser.id, firstName: 'Cy', passportNumber: 'CREW1' },
      { passportNumber: 'OPEN1' },
    ],
  });
  const as = (token) => ({
    token,
    open: async () =>
      (await server.call('GET /v2/gv/summary', { token })).body.data.guestBooking.booking
        .booking_passengers,
    save: (place, body, order?) =>
      server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[place]}`, {
        token,
        body,
        headers: order && { 'save-order': order },
      }),
  });
  const [lead, crew] = [as(await tokenOf(server, leadUser)), as(await tokenOf(server, crewUser))];
  const leadElsewhere = async () => as(await tokenOf(server, leadUser));
  return { id, placeIds, lead, crew, leadElsewhere };
}

const passportsSeenBy = async (guest) => (await guest.open()).map((place) => place.passport_no);

async function placesEditedBy(guest) {
  const answers = await Promise.all([LEAD, CREW, OPEN].map((i) => guest.save(i, { sex: 'x' })));
  return answers.map(({ status }) => status);
}

test('the lead sees and edits an invited place until its guest opens the booking', async () => {
  const { lead, crew } = await book();
  expect(await passportsSeenBy(lead)).toEqual(['012345678', 'CREW1', 'OPEN1']);
  expect(await placesEditedBy(lead)).toEqual([200, 200, 200]);
  expect((await lead.open())[CREW].user_status).toBe('HasBeenInvited');

  await crew.open();
  expect(await passportsSeenBy(lead)).toEqual(['012345678', undefined, 'OPEN1']);
  expect(await placesEditedBy(lead)).toEqual([200, 404, 200]);
});

test('an invited guest has their own place, and of others only name, status and gaps', async () => {
  const { lead, crew, placeIds } = await book();
  await lead.save(LEAD, { phone: null });

  expect(await passportsSeenBy(crew)).toEqual([undefined, 'CREW1', undefined]);
  expect(await placesEditedBy(crew)).toEqual([404, 200, 404]);
  expect((await crew.open())[LEAD]).toEqual({
    id: placeIds[LEAD],
    first_name: 'Ann',
    last_name: 'Lee',
    group_leader: 1,
    reserved: 0,
    is_self: 0,
    can_edit: 0,
    user: { activated: 0 },
    user_status: 'HasBeenInvited',
    invited_email: null,
    erased_on: null,
    tenure: 0,
    missing_fields: ['phone'],
  });
});

test("a guest cannot reach another booking's passenger, nor crash on an odd id", async () => {
  const [own, other] = [await book(), await book()];
  const statusOf = async (id, passengerId) => {
    const request = `PUT /v1/bookings/${id}/bookingpassengers/${passengerId}`;
    return (await server.call(request, { token: own.lead.token, body: { sex: 'x' } })).status;
  };

  expect(await statusOf(other.id, other.placeIds[OPEN])).toBe(404);
  expect(await statusOf(own.id, other.placeIds[OPEN])).toBe(404);
  expect(await statusOf(own.id, 2 ** 31 - 1)).toBe(404);
  for (const odd of [2 ** 31, '9'.repeat(30), -1, 1.5, 'abc']) {
    expect([await statusOf(own.id, odd), await statusOf(odd, 1)]).toEqual([400, 400]);
  }
});

test('saving some fields tidies them and leaves the others alone', async () => {
  const { lead } = await book();
  const [before] = await lead.open();
  const changes = { phone: '0049 (30) 123456', occupation: 'Sea\0\ncook', birth_city: '' };

  expect((await lead.save(LEAD, {})).body).toEqual({ result: 1 });
  expect((await lead.save(LEAD, changes)).body).toEqual({ result: 1 });
  expect((await lead.open())[LEAD]).toEqual({
    ...before,
    phone: '+4930123456',
    occupation: 'Sea cook',
    birth_city: null,
    missing_fields: ['birth_city'],
  });
});

test('a save that arrives after its successor is dropped', async () => {
  const { lead } = await book();
  await lead.save(LEAD, { birth_city: 'Wells' }, '2000');
  const late = await lead.save(LEAD, { birth_city: 'Bath' }, '1000');

  expect([late.status, late.body.errorCode]).toEqual([409, 'SAVE_OVERTAKEN']);
  expect((await lead.open())[LEAD].birth_city).toBe('Wells');
  expect((await lead.save(LEAD, {}, 'soon')).body.errorMessage).toContain('save-order');
});

test('an order holds back no other place or device, nor a save that has none', async () => {
  const { lead, leadElsewhere } = await book();
  await lead.save(LEAD, { birth_city: 'Wells' }, '2000');
  await lead.save(OPEN, { birth_city: 'Hull' }, '1000');
  await (await leadElsewhere()).save(LEAD, { occupation: 'Rigger' }, '1000');
  await lead.save(LEAD, { allergies: 'Bees' });

  const places = await lead.open();
  expect(places[LEAD]).toMatchObject({ occupation: 'Rigger', allergies: 'Bees' });
  expect(places[OPEN].birth_city).toBe('Hull');
});

test('a guest cannot make themselves the lead, reserve a place or move it', async () => {
  const { crew } = await book();
  const before = await crew.open();

  await crew.save(CREW, { group_leader: 1, reserved: 1, user: null });
  for (const body of [{ isLead: true }, { userId: 1 }, { booking_id: 1 }]) {
    expect((await crew.save(CREW, body)).status).toBe(400);
  }
  expect(await crew.open()).toEqual(before);
});

test.each(['1999-02-29', '2028-01-11', '1900-12-31'])(
  'a birth date of %s is refused, and nothing sent with it is saved',
  async (dob) => {
    const { lead } = await book();
    const { body } = await lead.save(LEAD, { dob, first_name: 'Bea' });

    expect(body.messages).toEqual([
      { field: 'dob', text: 'Please enter a valid date of birth: day, month and year' },
    ]);
    expect((await lead.open())[LEAD]).toMatchObject({ dob: '1990-04-12', first_name: 'Ann' });
  },
);

test('two guests of one booking cannot share an email, in any case', async () => {
  const { lead } = await book();
  const { status, body } = await lead.save(OPEN, { email: ' ANN@example.com' });

  expect(status).toBe(400);
  expect(body.messages).toEqual([{ field: 'email', text: expect.stringContaining('unique') }]);
  expect((await lead.save(LEAD, { email: 'ann@example.com' })).status).toBe(200);
});

test('a guest may write 500 characters, and is told the limit beyond that', async () => {
  const { lead } = await book();
  const write = (length) => lead.save(LEAD, { allergies: 'ł'.repeat(length) });

  expect((await write(500)).status).toBe(200);
  expect((await write(501)).body.errorMessage).toContain('at most 500 characters');
  expect(await write(2 ** 19)).toMatchObject({
    status: 413,
    body: { errorMessage: 'The request is over the limit of 1 MB.' },
  });
});
