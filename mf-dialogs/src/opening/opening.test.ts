import {
  choose,
  dialog,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  listItems,
  network,
  openPage,
  press,
  reloadPage,
  screen,
  see,
  seeEach,
  server,
  tick,
  user,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const PACE = 'What kind of week are you hoping for?';
const HELM = 'Would your crew like to help sail?';
const HEARD = 'How did you hear about us?';

const questions = () => screen.getByRole('dialog', { name: 'Welcome questions' });
const survey = () => screen.getByRole('dialog', { name: 'Guest survey' });
const openAsNewLead = () => openPage('/booking/AZ-1003/summary', { as: 'new@example.com' });

async function answerQuestions() {
  await choose(PACE, 'A bit of both');
  await choose(HELM, 'Now and then');
  await press('OK');
}

test('the language can be changed over the questions, which keep their answers', async () => {
  await openAsNewLead();
  await choose(PACE, 'A bit of both');
  const answer = field(PACE);
  await user.selectOptions(within(questions()).getByLabelText('Language'), 'Deutsch');
  await within(dialog()).findByRole('button', { name: 'Abmelden' });
  await eventually(() => localStorage.getItem('languageChoice')).toBeNull();
  expect(await screen.findByLabelText('Wie stellen Sie sich Ihre Woche vor?')).toBe(answer);
  expect(answer).toHaveDisplayValue('Von beidem etwas');
});

test('the language can be changed over the survey, which keeps its answers', async () => {
  await openAsNewLead();
  await answerQuestions();
  await choose(HEARD, 'From a friend');
  await user.selectOptions(within(survey()).getByLabelText('Language'), 'Deutsch');
  const answer = await screen.findByLabelText('Wie sind Sie auf uns aufmerksam geworden?');
  expect(answer).toHaveDisplayValue('Durch Freunde');
});

test('the questions come back until they are answered, and Sign out is the way out', async () => {
  await openAsNewLead();
  await see('Welcome aboard!', () => questions().querySelector('strong'));
  await choose(PACE, 'A bit of both');
  expect(questions()).not.toHaveTextContent('This field is required');

  for (const dismiss of [() => user.keyboard('{Escape}'), () => press('Cancel')]) {
    await dismiss();
    await see('You should answer all the questions to proceed', () =>
      within(questions()).getByRole('alert'),
    );
    await expectAccessible();
    await press('Dismiss');
    expect(field(PACE)).toHaveValue('mixed');
  }
  await press('OK');
  await see('Please answer all questions', () => within(questions()).getByRole('alert'));
  await eventually(() => field(HELM)).toHaveFocus();

  await press('Sign out', questions());
  await eventually(() => location.pathname).toBe('/auth/login');
  await eventually(() => screen.queryByRole('dialog')).toBeNull();
  expect(localStorage.token).toBeUndefined();
});

test('a new lead gets through the questions and the survey, and is not asked again', async () => {
  await openAsNewLead();
  await answerQuestions();
  await see('Questions successfully answered', () => within(survey()).getByRole('status'));

  // The survey needs a choice for each question, and words for an open one.
  await choose(HEARD, 'Somewhere else');
  await press('OK');
  await eventually(() => field('Somewhere else (please state)')).toHaveFocus();
  await expectAccessible();
  await user.keyboard('A harbour wall');
  await press('OK');
  await eventually(() => field('Sailing')).toHaveFocus();
  await tick('Swimming');
  await tick('Something else');
  await fill('Something else (please state)', 'Stars');
  await press('OK');

  await eventually(() => screen.queryByRole('dialog')).toBeNull();
  expect(network.sent('/v2/gv/survey')[0].answers).toMatchObject([
    { optionId: 4, answerText: 'A harbour wall' },
    { multipleOptionAnswer: [{ id: 6 }, { id: 9, answerText: 'Stars' }] },
  ]);
  const { json } = await server.call('GET /v2/gv/booking/AZ-1003', { as: 'new@example.com' });
  expect(json.data.guestBooking.survey).toBeNull();
  expect(json.data.guestBooking.booking.question_answers).toEqual({
    pace: 'mixed',
    helm: 'sometimes',
  });
});

test('answers, friends and a message outlast a lost signal, and are sent when it returns', async () => {
  const NAMES = 'Please list your friends name/s';
  const restore = network.cut(/booking-answers$|gv\/survey$|guest\/booking$/);
  await openPage('/booking/AZ-1003/summary', { as: 'new@example.com', with: ['summary'] });
  await answerQuestions();
  await choose(HEARD, 'From a friend');
  await tick('Swimming');
  await press('OK');
  await eventually(() => screen.queryByRole('dialog')).toBeNull();
  await see('Your answers are kept on this device');
  await tick('Yes');
  await fill(NAMES, 'Bo Berg');
  await press('Contact us');
  await fill('Message', 'May we bring');

  reloadPage();
  await eventually(() => field(NAMES)).toHaveValue('Bo Berg');
  await press('Contact us');
  await eventually(() => field('Message')).toHaveValue('May we bring');
  await user.keyboard('{Escape}');
  await press('Sign out');
  await seeEach(() => listItems(dialog()), [/friends/, /message/, /survey/, /welcome/]);
  await press('Stay signed in');

  await follow(/Guests Details/);
  network.goOffline();
  restore();
  network.goOnline();
  const onServer = async () =>
    (await server.call('GET /v2/gv/booking/AZ-1003', { as: 'new@example.com' })).json.data
      .guestBooking;
  await eventually(onServer).toMatchObject({
    survey: null,
    booking: { question_answers: { pace: 'mixed' }, friends_booking_reference: 'Bo Berg' },
  });

  // A cancelled message is gone, and nothing holds up the sign-out.
  await press('Contact us');
  await press('Cancel');
  await press('Sign out');
  await eventually(() => location.pathname).toBe('/auth/login');
});
