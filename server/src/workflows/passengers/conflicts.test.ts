import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { officeOf } from '../../testing/office';
import { COMPLETE_DETAILS, addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const [LEAD, CREW, CHILD, EMPTY] = [0, 1, 2, 3];

async function book() {
  const [lead, crew] = [await addUser(server), await addUser(server)];
  const booking = await addBooking(server, {
    lead,
    places: [
      { ...COMPLETE_DETAILS, diets: ['Vegan', 'Gluten Free'] },
      { userId: crew.id, acceptedAt: new Date(), firstName: 'Cy', passportNumber: 'CREW1' },
      { firstName: 'Kit', dateOfBirth: '2024-01-01', tenure: 2 },
      {},
    ],
  });
  const token = await tokenOf(server, lead);
  const office = officeOf(server, booking);
  const { id, placeIds } = booking;
  return {
    placeIds,
    save: (place, body) =>
      server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[place]}`, { token, body }),
    correct: (place, body) => office.correct(placeIds[place], body),
    stored: async (place) => (await office.show()).passengers[place].details,
  };
}

test('a save does not replace what another device has saved since, and is shown it', async () => {
  const { save, stored } = await book();
  const seen = { tenure: 0, passport_no: '012345678', birth_city: 'Leeds' };
  await save(LEAD, { passport_no: 'RIGHT1', based_on: seen });

  const late = { passport_no: 'WRONG1', birth_city: 'York' };
  const { status, body } = await save(LEAD, { ...late, based_on: seen });

  expect([status, body.errorCode]).toEqual([409, 'EDIT_CONFLICT']);
  expect(body.messages.map(({ field }) => field)).toEqual(['passport_no']);
  expect(body.current).toEqual({ passport_no: 'RIGHT1' });
  expect(await stored(LEAD)).toMatchObject({ passportNumber: 'RIGHT1', birthCity: 'Leeds' });
  expect(server.logs.join()).not.toContain('RIGHT1');

  await save(LEAD, { ...late, based_on: { ...seen, ...body.current } });
  expect(await stored(LEAD)).toMatchObject({ passportNumber: 'WRONG1', birthCity: 'York' });
});

test('the office and a guest do not overwrite each other either', async () => {
  const { save, correct, stored } = await book();
  await save(LEAD, { have_sailed_before: 1 });
  const office = await correct(LEAD, {
    hasSailedBefore: false,
    based_on: { hasSailedBefore: null },
  });
  expect([office.status, office.body.current]).toEqual([409, { hasSailedBefore: true }]);

  await correct(LEAD, { hasSailedBefore: false, based_on: office.body.current });
  const guest = await save(LEAD, { have_sailed_before: null, based_on: { have_sailed_before: 1 } });
  expect([guest.status, guest.body.current]).toEqual([409, { have_sailed_before: 0 }]);
  expect((await stored(LEAD)).hasSailedBefore).toBe(false);
});

test.each([
  ['the same save again', { birth_city: 'Leeds' }, { birth_city: null }],
  ['a change to another field', { birth_city: 'York' }, { passport_no: 'OLD1' }],
  ['a value remembered as typed', { phone: null }, { phone: '+44 7700 900123' }],
  ['diets in another order', { diets: [] }, { diets: ['Gluten Free', 'Vegan'] }],
])('%s is no conflict', async (_, changes, seen) => {
  const { save } = await book();
  expect((await save(LEAD, { ...changes, based_on: seen })).status).toBe(200);
});

test('nothing that was meant for an earlier holder of the place is saved', async () => {
  const { save, correct, stored } = await book();
  const answers = [
    await save(CHILD, { passport_no: 'OLD1', based_on: { tenure: 1 } }),
    await correct(CHILD, { passportNumber: 'OLD1', based_on: { tenure: 0 } }),
  ];
  expect(answers.map(({ body }) => body.errorCode)).toEqual(Array(2).fill('PLACE_CHANGED_HANDS'));
  expect((await stored(CHILD)).passportNumber).toBeNull();
  expect((await save(CHILD, { passport_no: 'NEW1', based_on: { tenure: 2 } })).status).toBe(200);
});

test("a conflict shows nobody another guest's passport", async () => {
  const { save } = await book();
  const { status, text } = await save(CREW, { passport_no: 'X', based_on: { passport_no: 'Y' } });
  expect(status).toBe(404);
  expect(text).not.toContain('CREW1');
});

test('a basis that cannot be checked is refused', async () => {
  const { save } = await book();
  for (const seen of [{ pasport_no: 'A' }, { tenure: -1 }, { dob: 'x'.repeat(501) }, 'old']) {
    const { status, body } = await save(LEAD, { sex: 'x', based_on: seen });
    expect([status, body.messages[0].field]).toEqual([400, 'based_on']);
  }
});

test('a guardian is another named adult on the booking', async () => {
  const [{ save, correct, stored, placeIds }, other] = [await book(), await book()];
  for (const id of [placeIds[CHILD], placeIds[EMPTY], other.placeIds[CREW]]) {
    expect((await save(CHILD, { guardian_id: id })).body.messages[0].field).toBe('guardian_id');
  }
  const { body } = await correct(EMPTY, { guardianId: placeIds[CHILD] });
  expect(body.messages).toEqual([{ field: 'guardianId', text: expect.stringContaining('18') }]);

  await save(CHILD, { guardian_id: placeIds[CREW] });
  expect((await stored(CHILD)).guardianId).toBe(placeIds[CREW]);
});

test('anyone but the lead can be reached through the lead', async () => {
  const { save } = await book();
  const refused = await save(LEAD, { contact_via_lead: 1 });
  expect([refused.status, refused.body.messages[0].field]).toEqual([400, 'contact_via_lead']);
  expect((await save(EMPTY, { contact_via_lead: 1 })).status).toBe(200);
});
