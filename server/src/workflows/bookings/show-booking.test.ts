import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { surveys } from '../../records/catalogue/tables';
import { recordBoughtExtra } from '../extras/record-bought-extra';
import { officeOf } from '../../testing/office';
import { COMPLETE_DETAILS, addBooking, addExtra, addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function book(fixture = {}) {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, ...fixture });
  const token = await tokenOf(server, lead);
  const post = (path, body) =>
    server.call(`POST ${path}`, { token, body: { bookingId: booking.id, ...body } });
  return { ...booking, ...officeOf(server, booking), lead, post };
}

test('the office sees every place, also one that its guest keeps from the lead', async () => {
  const crew = await addUser(server);
  const accepted = { ...COMPLETE_DETAILS, userId: crew.id, acceptedAt: server.context.now() };
  const { show, lead } = await book({
    places: [{ firstName: 'Bo' }, accepted, {}, { isReserved: true }],
  });
  const { leadEmail, passengers } = await show();

  expect(leadEmail).toBe(lead.email);
  expect(passengers.map(({ status, missingFields }) => [status, missingFields.length])).toEqual([
    ['invited', 9],
    ['signed-in', 0],
    ['not-invited', 10],
    ['not-invited', 0],
  ]);
  expect(passengers[1].details).toMatchObject(COMPLETE_DETAILS);
  expect(passengers[1].details).not.toHaveProperty('userId');
});

test.each([
  [0, {}, 'Not Paid', 'On time'],
  [49_999, { depositDue: '2028-01-09' }, 'Late', 'On time'],
  [50_000, { balanceDue: '2028-01-09' }, 'Paid', 'Late'],
  [200_000, {}, 'Paid', 'Paid'],
  [200_001, {}, 'Paid', 'Over Paid'],
])(
  'with %i paid and %j, the deposit is %s and the payment %s',
  async (paid, booking, depositStatus, paymentStatus) => {
    const { show } = await book({ paid, booking });
    expect(await show()).toMatchObject({
      total: 2000,
      paid: paid / 100,
      depositStatus,
      paymentStatus,
    });
  },
);

test('what guests answered, wrote and bought is shown in words', async () => {
  const questions = [{ id: 'pace', text: 'Which pace?', options: [{ code: 's', text: 'Slow' }] }];
  const booking = await book({ brand: { questions } });
  const options = [
    { id: 1, text: 'A friend', isOpen: false },
    { id: 2, text: 'Other', isOpen: true },
  ];
  const [{ id: surveyId }] = await server.context.db
    .insert(surveys)
    .values({
      brandId: booking.brandId,
      description: '',
      questions: [{ id: 1, text: 'Who told you?', allowsMany: true, options }],
    })
    .returning();
  await booking.post('/v1/guest/booking-answers', { question_answers: { pace: 's' } });
  const multipleOptionAnswer = [{ id: 1 }, { id: 2, answerText: 'Radio' }];
  await booking.post('/v2/gv/survey', {
    surveyId,
    answers: [{ questionId: 1, multipleOptionAnswer }],
  });
  await booking.post('/v1/guest/booking', { friends_booking_reference: 'The Okafors' });
  await booking.post('/v2/gv/contact', { message: 'Can we bring a dog?' });
  await addExtra(server, booking, { code: 'wine' });
  const bought = {
    reference: booking.reference,
    code: 'wine',
    people: [{ firstName: 'Bo', lastName: 'Ek' }],
  };
  await recordBoughtExtra(server.context.db, bought, server.context.now());

  expect(await booking.show()).toMatchObject({
    answers: [
      { question: 'Which pace?', answer: 'Slow' },
      { question: 'Who told you?', answer: 'A friend, Other: Radio' },
    ],
    friends: 'The Okafors',
    messages: [{ senderName: booking.lead.email, message: 'Can we bring a dog?' }],
    extras: [{ name: 'Wine tasting', date: '2028-06-18', status: 'paid', guests: ['Bo Ek'] }],
  });
});

test('compensation is shown in major units, each in its own currency', async () => {
  const compensation = {
    compensation_flag: 2,
    compensation_amount: 1250,
    compensation_conv_currency: 'JPY',
    compensation_conv_amount: 2100,
  };
  const { show } = await book({ booking: { compensation } });
  expect((await show()).compensation).toMatchObject({
    kind: 'Compensation',
    amount: 12.5,
    convertedAmount: 2100,
    convertedCurrency: 'JPY',
  });
});

test('a reference is found in any case, and an unknown one is named', async () => {
  const { reference } = await book();
  expect(await officeOf(server, { reference: reference.toLowerCase() }).show()).toMatchObject({
    reference,
  });
  const { status, body } = await server.call('GET /v2/office/bookings/ZZ-0', {
    token: server.adminToken,
  });
  expect([status, body.errorMessage]).toEqual([404, 'There is no booking ZZ-0.']);
});
