import { messages } from '@gangway/shared/contract';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bankAccounts } from '../../records/catalogue/tables';
import { queueReminders } from '../reminders/queue-reminders';
import { officeOf } from '../../testing/office';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { allMailTo, duringOutage } from '../../testing/mail-queue';
import { readPdf } from '../../testing/read-pdf';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function book(fixture = {}) {
  server.setTime(TEST_START_TIME);
  const lead = fixture.lead ?? (await addUser(server));
  const booking = await addBooking(server, { lead, places: [{}, {}], ...fixture });
  const call = async (request, body?) =>
    server.call(request, { token: await tokenOf(server, lead), body });
  const post = (path, body) => call(`POST ${path}`, { bookingId: booking.id, ...body });
  const invite = (email) =>
    post('/v1/send-notification', {
      templateSlug: 'passenger-booking-link-pop',
      passengerId: booking.placeIds[1],
      email,
      fname: 'Bo',
      lname: 'Ek',
    });
  return { ...booking, ...officeOf(server, booking), lead, call, post, invite };
}

const asAdmin = (request, body) => server.call(request, { token: server.adminToken, body });

test('cancelling twice is logged once, with its reason', async () => {
  const { cancel, show, log } = await book();
  await cancel('Broken leg');
  server.passSeconds(60);
  expect((await cancel()).status).toBe(200);

  expect((await show()).cancelledAt).toBe('2028-01-10T12:00:00.000Z');
  expect(await log()).toEqual(['Cancelled the booking: Broken leg']);
});

test('nobody can change a cancelled booking', async () => {
  const booking = await book();
  const { id, reference, brandId, placeIds, post } = booking;
  const account = {
    brandId,
    code: 'eur',
    position: 0,
    name: 'Euro',
    currency: 'EUR',
    bankName: 'Bank',
    countries: [],
    accountName: 'Blue Water',
    accountItems: [],
  };
  const [{ id: bankInfoId }] = await server.context.db
    .insert(bankAccounts)
    .values(account)
    .returning();
  await booking.cancel();
  const edit = `PUT /v1/bookings/${id}/bookingpassengers/${placeIds[0]}`;

  const answers = [
    await booking.call(edit, { first_name: 'Cy' }),
    await server.call(edit, {
      token: await viewAsToken(server, reference),
      body: { first_name: 'Cy' },
    }),
    await booking.invite('bo@example.com'),
    await post('/v2/gv/withdraw-invitation', { passengerId: placeIds[1] }),
    await post('/v1/guest/booking', { friends_booking_reference: 'Bo' }),
    await post('/v1/guest/booking-answers', { question_answers: {} }),
    await post('/v2/gv/survey', { surveyId: 1, answers: [] }),
    await post('/v2/gv/bank-notification', { bankInfoId }),
    await booking.change({ total: 1 }),
    await booking.correct(placeIds[0], { firstName: 'Cy' }),
    await booking.resendLink(),
  ];
  expect(answers.map(({ body }) => body.errorMessage)).toEqual(
    answers.map(() => messages.bookingCancelled),
  );
});

test('its guests can still read it, write to the office and get a receipt that asks for nothing', async () => {
  const { cancel, call, post, reference, lead } = await book({ paid: 50_000 });
  await cancel();
  const headers = { authorization: `Bearer ${await tokenOf(server, lead)}` };
  const receipt = await fetch(`${server.url}/v1/pdf-receipt/${reference}`, { headers });
  const [{ text }] = await readPdf(await receipt.arrayBuffer());

  expect((await call('GET /v2/gv/summary')).body.data.guestBooking.booking).toMatchObject({
    reference,
    is_cancelled: 1,
  });
  expect((await post('/v2/gv/contact', { message: 'Why?' })).status).toBe(200);
  expect(text).toContain('Payments Made €500.00 This booking has been cancelled.');
});

test('it is listed and opened after any booking that stands, even a past one', async () => {
  const cancelled = await book({ startDate: '2028-02-01' });
  const past = await book({ lead: cancelled.lead, startDate: '2027-06-01' });
  await cancelled.cancel();

  expect((await past.call('GET /v2/gv/booking')).body.data.map(({ id }) => id)).toEqual([
    past.id,
    cancelled.id,
  ]);
  expect((await past.call('GET /v2/gv/summary')).body.data.guestBooking.booking.id).toBe(past.id);
});

test('mail that was waiting is dropped, except about money, and no more is queued', async () => {
  const [cancelled, standing] = [await book(), await book()];
  server.setTime('2028-01-14T12:00:00Z');
  await duringOutage(server, async () => {
    await queueReminders(server.context);
    for (const { reference, resendLink, invite } of [cancelled, standing]) {
      await resendLink();
      await invite(`${reference}@example.com`);
      await asAdmin(`POST /v2/office/bookings/${reference}/payments`, {
        amount: 10,
        method: 'Cash',
      });
    }
    await cancelled.cancel();
  });
  const mailOf = async ({ lead, reference }) => [
    ...(await allMailTo(server, lead)),
    ...(await allMailTo(server, { email: `${reference.toLowerCase()}@example.com` })),
  ];
  expect(await mailOf(standing)).toHaveLength(4);
  expect(await mailOf(cancelled)).toMatchObject([
    {
      subject: expect.stringContaining('Payment receipt'),
      text: expect.not.stringContaining('remaining'),
    },
  ]);

  server.setTime('2028-04-29T12:00:00Z');
  await queueReminders(server.context);
  expect([(await mailOf(standing)).length > 0, await mailOf(cancelled)]).toEqual([true, []]);
});

test("an admin's mail to it is refused, and a week's mail passes it by", async () => {
  const { id, brandId, cancel } = await book();
  const week = { templateSlug: 'predeparture', productId: brandId, dateString: '2028-06-17' };
  await asAdmin('POST /v1/send-week-notification1', week);
  await cancel();
  await asAdmin('POST /v1/send-week-notification1', week);
  const { entries } = (await asAdmin('GET /v2/office/activity?limit=3', undefined)).body.data;

  expect([entries[2].detail, entries[0].detail]).toEqual([
    expect.stringContaining('1 queued'),
    expect.stringContaining('0 queued'),
  ]);
  const { body } = await asAdmin('POST /v1/send-notification', {
    templateSlug: 'booking-confirmation',
    bookingId: id,
  });
  expect(body.errorMessage).toContain('is cancelled');
});
