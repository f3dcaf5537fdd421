import type { Page } from '@playwright/test';
import { NO_RESPONSE, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import {
  answerOpeningDialogs,
  answerQuestions,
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

  await expectAccessible(page);
  const last = survey.getByRole('button', { name: 'Sign out' });
  await expect(last).not.toBeInViewport();
  await last.focus();
  await expect(last).toBeInViewport();
  await expect(button(page, 'Close')).toBeInViewport({ ratio: 1 });
});

test("an admin's view is asked nothing, and a lead gets past what cannot be loaded or saved", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE, answered(400));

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

test('on a phone, the dialogs are loaded only when asked for, fit, and keep the keyboard', async ({
  page,
}) => {
  const dialogFiles: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/releases/dialogs/') && dialogFiles.push(request.url()),
  );
  const idlePreload = page.waitForResponse('**/releases/extras/**');
  await page.setViewportSize(PHONE);
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/summary');
  await idlePreload;
  expect(dialogFiles).toEqual([]);

  await footerButton(page, 'Contact us').click();
  await button(page, 'Send Message').click();
  await expect(field(page, 'Message')).toBeFocused();
  await expectAccessible(page);
  for (const name of ['Send Message', 'Cancel', 'Close']) {
    await page.keyboard.press('Tab');
    await expect(button(page, name)).toBeFocused();
  }
  await page.keyboard.press('Escape');

  await footerButton(page, 'Change email/password').click();
  await button(page, 'Change Password').click();
  await expect(field(page, 'Current password')).toBeFocused();
});
