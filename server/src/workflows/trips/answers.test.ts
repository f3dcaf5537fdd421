import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { surveyAnswers } from '../../records/bookings/tables';
import { saveSurvey } from '../../records/catalogue/save-survey';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const options = ['a', 'b'].map((code) => ({ code, text: code }));
const QUESTIONS = ['pace', 'helm'].map((id) => ({ id, text: id, options }));
const closed = { text: 'Closed', open: false };
const open = { text: 'Other', open: true };
// Options 1 and 2 belong to the first question, 3 and 4 to the second.
const SURVEY = {
  description: 'About you',
  questions: [
    { text: 'One', multiple: false, options: [closed, open] },
    { text: 'Many', multiple: true, options: [closed, open] },
  ],
};
const ONE = { questionId: 1, optionId: 2, answerText: ' <b>Radio</b> ' };
const MANY = { questionId: 2, multipleOptionAnswer: [{ id: 3 }, { id: 4, answerText: 'Stars' }] };

async function setSail() {
  const [lead, crew] = [await addUser(server), await addUser(server)];
  const places = [{}, { userId: crew.id }];
  const booking = await addBooking(server, { lead, places, brand: { questions: QUESTIONS } });
  await saveSurvey(server.context.db, booking.brandId, SURVEY);
  const token = await tokenOf(server, lead);
  const read = async () =>
    (await server.call('GET /v2/gv/summary', { token })).body.data.guestBooking;
  const ids = { bookingId: booking.id, surveyId: (await read()).survey.id };
  return {
    ...booking,
    ...ids,
    crew,
    token,
    read,
    questions: (question_answers, as = token) =>
      server.call('POST /v1/guest/booking-answers', {
        token: as,
        body: { ...ids, question_answers },
      }),
    survey: (answers, as = token, surveyId = ids.surveyId) =>
      server.call('POST /v2/gv/survey', { token: as, body: { ...ids, surveyId, answers } }),
    stored: () =>
      server.context.db.select().from(surveyAnswers).where(eq(surveyAnswers.bookingId, booking.id)),
  };
}

test('the lead answers the welcome questions, and may do so twice', async () => {
  const trip = await setSail();
  const answers = { pace: 'a', helm: 'b' };
  expect((await trip.questions(answers)).body).toEqual({ result: 1 });
  expect((await trip.questions(answers)).body).toEqual({ result: 1 });
  expect((await trip.read()).booking.question_answers).toEqual(answers);
});

test.each([
  [{ pace: 'a' }, 'Please answer all questions'],
  [{ pace: 'a', helm: 'z' }, 'Please answer all questions'],
  [{ pace: 'a', helm: 'a', rum: 'a' }, 'not asked'],
])('the welcome answers %j are refused', async (answers, reason) => {
  const trip = await setSail();
  const { status, body } = await trip.questions(answers);
  expect([status, body.errorMessage]).toEqual([400, expect.stringContaining(reason)]);
  expect((await trip.read()).booking.question_answers).toBeNull();
});

test('a survey is stored once, and not asked again even after it changes', async () => {
  const trip = await setSail();
  expect((await trip.survey([ONE, MANY])).body.success).toBe(true);
  expect((await trip.survey([ONE, MANY])).body.success).toBe(true);

  expect((await trip.stored()).map(({ answers }) => answers)).toEqual([
    [
      { questionId: 1, choices: [{ optionId: 2, text: '<b>Radio</b>' }] },
      {
        questionId: 2,
        choices: [
          { optionId: 3, text: '' },
          { optionId: 4, text: 'Stars' },
        ],
      },
    ],
  ]);
  expect((await trip.read()).survey).toBeNull();
  await saveSurvey(server.context.db, trip.brandId, { ...SURVEY, description: 'Reworded' });
  expect((await trip.read()).survey).toBeNull();
});

test("a survey that was replaced while it was open is taken, but not another brand's", async () => {
  const [trip, other] = [await setSail(), await setSail()];
  await saveSurvey(server.context.db, trip.brandId, { ...SURVEY, description: 'Reworded' });
  expect((await trip.survey([ONE, MANY], undefined, other.surveyId)).status).toBe(404);
  expect((await trip.survey([ONE, MANY])).status).toBe(200);
  expect((await other.read()).survey).not.toBeNull();
});

test.each([
  ['a question left out', [ONE]],
  ['no box ticked', [ONE, { questionId: 2, multipleOptionAnswer: [] }]],
  ['a blank open answer', [{ ...ONE, answerText: '  ' }, MANY]],
  ["another question's option", [{ questionId: 1, optionId: 3 }, MANY]],
  [
    'two options for a single choice',
    [{ questionId: 1, multipleOptionAnswer: [{ id: 1 }, { id: 2, answerText: 'x' }] }, MANY],
  ],
  ['one box ticked twice', [ONE, { questionId: 2, multipleOptionAnswer: [{ id: 3 }, { id: 3 }] }]],
  ['a question answered twice', [ONE, MANY, ONE]],
  ['an open answer of 501 characters', [{ ...ONE, answerText: 'x'.repeat(501) }, MANY]],
])('a survey with %s is refused', async (_, answers) => {
  const trip = await setSail();
  expect((await trip.survey(answers)).status).toBe(400);
  expect(await trip.stored()).toEqual([]);
});

test("nobody answers for the lead: not their crew, a stranger or an admin's view", async () => {
  const trip = await setSail();
  const callers = [
    [await tokenOf(server, trip.crew), 404],
    [await tokenOf(server, await addUser(server)), 404],
    [await viewAsToken(server, trip.reference), 403],
  ];
  for (const [token, status] of callers) {
    expect((await trip.questions({ pace: 'a', helm: 'a' }, token)).status).toBe(status);
    expect((await trip.survey([ONE, MANY], token)).status).toBe(status);
  }
});

test('answers that waited on one device do not replace those given since on another', async () => {
  const trip = await setSail();
  const { bookingId, surveyId, token } = trip;
  const late = async (path, answers) => {
    const body = { bookingId, surveyId, ifUnanswered: true, ...answers };
    return (await server.call(`POST ${path}`, { token, body })).body.errorCode ?? 'saved';
  };
  const questions = (pace) =>
    late('/v1/guest/booking-answers', { question_answers: { pace, helm: 'a' } });
  const survey = (answerText) => late('/v2/gv/survey', { answers: [{ ...ONE, answerText }, MANY] });

  // The second of each is a repeat, as after a lost answer.
  const outcomes = ['saved', 'saved', 'ALREADY_ANSWERED'];
  expect([await questions('a'), await questions('a'), await questions('b')]).toEqual(outcomes);
  expect([await survey('TV'), await survey('TV'), await survey('Radio')]).toEqual(outcomes);
  expect((await trip.read()).booking.question_answers.pace).toBe('a');
  expect((await trip.stored())[0].answers[0].choices[0].text).toBe('TV');
});
