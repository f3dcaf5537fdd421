import type { Page } from '@playwright/test';
import { PASSWORD } from './demo';
import {
  NO_ANSWER,
  PHONE,
  answered,
  expect,
  expectAccessible,
  signIn,
  submitSignIn,
  test,
} from './fixtures';
import {
  answerOpeningDialogs,
  answerQuestions,
  pressOk,
  questionsDialog,
  surveyDialog,
} from './opening-dialogs';
import { field } from './passenger-form';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const footerButton = (page: Page, name: string) =>
  page.getByRole('contentinfo').getByRole('button', { name });
const nextSummary = (page: Page) => page.waitForResponse('**/v2/gv/summary?*');

test("on a small phone, a tall dialog's title and Close stay in view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await signIn(page, 'new@example.com');
  await button(page, 'Cancel').click();
  await answerQuestions(page);
  const survey = surveyDialog(page);
  await expect(survey.getByRole('status')).toHaveText('Questions successfully answered');
  expect(await survey.getByRole('alert').count()).toBe(0);

  await button(page, 'Close').click();
  const toast = (await survey.getByRole('alert').boundingBox())!;
  expect(toast.y + toast.height).toBeLessThanOrEqual((await survey.boundingBox())!.y);

  const last = survey.getByRole('button', { name: 'Sign out' });
  await expect(last).not.toBeInViewport();
  await last.focus();
  await expect(last).toBeInViewport();
  await expect(button(page, 'Close')).toBeInViewport({ ratio: 1 });
});

test('a new lead gets through the questions and the survey, and is not asked again', async ({
  page,
  demo,
}) => {
  await page.setViewportSize(PHONE);
  await signIn(page, 'new@example.com');
  const [questions, survey] = [questionsDialog(page), surveyDialog(page)];
  const [pace, helm] = [page.getByLabel('What kind of week'), page.getByLabel('help sail?')];

  await test.step('the questions come back until they are answered, and say why', async () => {
    await expect(questions.getByRole('strong')).toHaveText('Welcome aboard!');
    await pace.selectOption('A bit of both');
    await expect(questions.getByText('This field is required')).toHaveCount(0);
    for (const dismiss of [
      () => page.keyboard.press('Escape'),
      () => button(page, 'Cancel').click(),
    ]) {
      await dismiss();
      await expect(questions.getByRole('alert')).toHaveText(
        'You should answer all the questions to proceed',
      );
      await expectAccessible(page);
      await button(page, 'Dismiss').click();
      await expect(pace).toHaveValue('mixed');
    }
    await pressOk(page);
    await expect(questions.getByRole('alert')).toHaveText('Please answer all questions');
    await expect(helm).toBeFocused();
  });

  await test.step('Sign out is the way out', async () => {
    await questions.getByRole('button', { name: 'Sign out' }).click();
    await expect(page).toHaveURL('/auth/login');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await page.evaluate(() => localStorage.token)).toBeUndefined();
    await submitSignIn(page, 'new@example.com');
    await answerQuestions(page);
    await expect(survey.getByRole('status')).toHaveText('Questions successfully answered');
  });

  await test.step('the survey needs a choice for each question, and words for an open one', async () => {
    await page.getByLabel('How did you hear about us?').selectOption('Somewhere else');
    await pressOk(page);
    await expect(page.getByLabel('Somewhere else (please state)')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.type('A harbour wall');
    await pressOk(page);
    await expect(page.getByRole('checkbox', { name: 'Sailing' })).toBeFocused();
    await page.getByRole('checkbox', { name: 'Swimming' }).check();
    await page.getByRole('checkbox', { name: 'Something else' }).check();
    await page.getByLabel('Something else (please state)').fill('Stars');

    const [sent, reload] = [page.waitForRequest('**/v2/gv/survey'), nextSummary(page)];
    await pressOk(page);
    expect((await sent).postDataJSON().answers).toMatchObject([
      { optionId: 4, answerText: 'A harbour wall' },
      { multipleOptionAnswer: [{ id: 6 }, { id: 9, answerText: 'Stars' }] },
    ]);
    expect((await (await reload).json()).data.guestBooking.survey).toBeNull();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  const { question_answers } = await demo.booking('new@example.com', 'AZ-1003');
  expect(question_answers).toEqual({ pace: 'mixed', helm: 'sometimes' });
  await page.getByRole('link', { name: 'Booking Summary' }).click();
  await expect(page.getByRole('heading', { name: 'Booking Summary' })).toBeVisible();
});

test("an admin's view is asked nothing, and a lead gets past what cannot be loaded or saved", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER, answered(400));

  await test.step("an admin's view can neither answer, invite, write nor change credentials", async () => {
    const view = await page.context().newPage();
    const requested: string[] = [];
    view.on('request', (request) => requested.push(request.url()));
    const { json } = await demo.call(
      'POST /v2/office/view-as',
      await demo.tokenOf('admin@example.com'),
      { reference: 'AZ-1003' },
    );
    await view.goto(json.data.url);
    await view.getByRole('link', { name: 'Guests Details' }).click();
    await expect(view.getByRole('list', { name: 'Guests' })).toBeVisible();
    await expect(view.getByRole('button', { name: /Invite|Contact us|Change email/ })).toHaveCount(
      0,
    );
    await expect(view.getByRole('dialog')).toHaveCount(0);
    expect(requested.filter((url) => url.includes('/releases/dialogs/'))).toEqual([]);
    await view.close();
  });

  await test.step('the dialogs cannot be loaded', async () => {
    await page.route('**/releases/dialogs/**', (route) => route.abort());
    const reload = nextSummary(page);
    await signIn(page, 'new@example.com');
    await reload;
    await footerButton(page, 'Contact us').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('network');
    await expectAccessible(page);

    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(
      page
        .locator('[data-remote="dialogs"][data-release]')
        .getByRole('dialog', { name: 'Contact us' }),
    ).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(footerButton(page, 'Contact us')).toBeFocused();
  });

  await test.step('the answers are refused', async () => {
    const json = { errorCode: 'INVALID_REQUEST', messages: [{ text: 'They have changed.' }] };
    await page.route(/booking-answers$|gv\/survey$/, (route) =>
      route.fulfill({ status: 400, json }),
    );
    await page.reload();
    await answerOpeningDialogs(page);
    await expect(page.getByRole('alert')).toContainText('Your survey answers were not saved');
    await page.getByRole('link', { name: 'Guests Details' }).click();
    await page.reload();
    await expect(questionsDialog(page)).toBeVisible();
  });
});

test('a guest writes to the brand, then changes their password and their email', async ({
  page,
  browser,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  const mailTo = async (address: string, subject: string) => {
    const find = async () =>
      (await demo.inbox()).find((mail) => mail.to === address && mail.subject.includes(subject));
    await expect.poll(find).toBeDefined();
    return (await find())!;
  };
  const emailLinks = async () =>
    (await demo.inbox())
      .filter(({ to }) => to === 'lena@example.com')
      .map(({ text }) => /http\S+/.exec(text)![0]);
  let endedLink: string;
  const dialogFiles: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/releases/dialogs/') && dialogFiles.push(request.url()),
  );
  const idlePreload = page.waitForResponse('**/releases/extras/**');
  await signIn(page, 'lead@example.com');
  await idlePreload;
  expect(dialogFiles).toEqual([]);

  await test.step('a message reaches the inbox', async () => {
    await footerButton(page, 'Contact us').click();
    await field(page, 'Message').fill('   ');
    await button(page, 'Send Message').click();
    await expect(field(page, 'Message')).toHaveAccessibleDescription(/Please write your message/);
    await expect(field(page, 'Message')).toBeFocused();
    await expectAccessible(page);
    for (const name of ['Send Message', 'Cancel', 'Close']) {
      await page.keyboard.press('Tab');
      await expect(button(page, name)).toBeFocused();
    }

    await field(page, 'Message').fill('May we bring a <b>guitar</b>?');
    const held = new Promise<() => unknown>(
      (hold) => void page.route('**/v2/gv/contact', (route) => hold(() => route.continue())),
    );
    await button(page, 'Send Message').click();
    await expect(button(page, 'Loading')).toBeVisible();
    (await held)();
    await expect(page.getByText('Message successfully sent')).toBeVisible();
    await expect(footerButton(page, 'Contact us')).toBeFocused();
    const { text } = await mailTo('hello@azure-wake.example', 'Lena Marsh about booking AZ-1001');
    expect(text).toContain('May we bring a <b>guitar</b>?');
  });

  await test.step('a new password signs another device out, with its open dialog', async () => {
    const device = await browser.newContext({ baseURL: demo.url });
    const other = await device.newPage();
    await signIn(other, 'lead@example.com');
    await footerButton(other, 'Contact us').click();
    await field(other, 'Message').fill('Hello');

    await footerButton(page, 'Change email/password').click();
    await field(page, 'Current password').fill('not my password');
    await field(page, 'New password').fill('following-seas');
    await field(page, 'Confirm new password').fill('following-sea');
    await button(page, 'Change Password').click();
    await expect(page.getByText('Please confirm new password correctly')).toBeVisible();
    await page.keyboard.press('End');
    await page.keyboard.type('s');
    await page.keyboard.press('Enter');
    await expect(field(page, 'Current password')).toHaveAccessibleDescription(
      'This is not your current password',
    );
    await expect(field(page, 'Current password')).toBeFocused();
    await expectAccessible(page);
    await field(page, 'Current password').fill(PASSWORD);
    await button(page, 'Change Password').click();
    await expect(page.getByText('Password successfully updated')).toBeVisible();

    await button(other, 'Send Message').click();
    await expect(other).toHaveURL('/auth/login');
    await expect(other.getByRole('dialog')).toHaveCount(0);
    await submitSignIn(other, 'lead@example.com', 'following-seas');
    await footerButton(other, 'Contact us').click();
    await expect(field(other, 'Message')).toHaveValue('Hello');
    await device.close();
  });

  await test.step('a new password ends the link to a new email, and one tap sends another', async () => {
    await footerButton(page, 'Change email/password').click();
    await field(page, 'Current email').fill('lead@example.com');
    await field(page, 'New email').fill('lena@example.com');
    await field(page, 'Confirm new email').fill('Lena@example.com');
    await button(page, 'Change Email').click();
    await expect(page.getByRole('alert')).toContainText('We have sent a link to lena@example.com');

    await expect.poll(emailLinks).toHaveLength(1);
    [endedLink] = await emailLinks();

    await field(page, 'Current password').fill('following-seas');
    await field(page, 'New password').fill('fair winds');
    await field(page, 'Confirm new password').fill('fair winds');
    await button(page, 'Change Password').click();
    await expect(page.getByRole('alert')).toContainText('lena@example.com no longer works');
    await expectAccessible(page);
    await button(page, 'Resend link').click();
    await expect(page.getByRole('alert')).toContainText('We have sent a link to lena@example.com');
    await expect.poll(emailLinks).toHaveLength(2);
    await page.goto(endedLink);
    await expect(page.getByRole('alert')).toHaveText(/expired or has already been used/);
  });

  await test.step('a new email takes effect when its link is confirmed', async () => {
    await page.goto((await emailLinks()).find((link) => link !== endedLink)!);
    await expect(page.getByRole('main')).toContainText('sign in with lena@example.com');
    await expectAccessible(page);
    expect(await demo.tokenOf('lena@example.com', 'fair winds')).toBeUndefined();
    await button(page, 'Confirm email').click();
    await expect(page.getByRole('alert')).toHaveText('Email successfully updated');
    await mailTo('lead@example.com', 'Your email has changed');

    await page.getByRole('link', { name: 'Go to your booking' }).click();
    await footerButton(page, 'Sign out').click();
    await submitSignIn(page, 'lena@example.com', 'fair winds');
    await expect(page).toHaveURL('/booking/AZ-1001/summary');
  });
});
