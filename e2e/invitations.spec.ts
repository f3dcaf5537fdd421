import type { Locator, Page } from '@playwright/test';
import { payByCard } from './card-form';
import type { Demo } from './demo';
import { PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import {
  GUEST_LIST,
  MAYA,
  backToGuests,
  chooseDate,
  field,
  guestRows,
  saveStatus,
  goToStep,
} from './passenger-form';

const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

async function enterEmail(page: Page, email: string, confirmation = email) {
  await field(page, 'Email').fill(email);
  await field(page, 'Confirm email').fill(confirmation);
}

async function choosePassword(page: Page) {
  await field(page, 'New password').fill('fair winds');
  await field(page, 'Confirm new password').fill('fair winds');
  await press(page, 'Save password');
}

async function invitationTo(demo: Demo, address: string) {
  const find = async () => (await demo.inbox()).find(({ to }) => to === address);
  await expect.poll(find).toBeDefined();
  return /http\S+/.exec((await find())!.text)![0];
}

test('a lead mistypes an invitation and corrects it; the friend fills in their details and pays their share', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  await page.setViewportSize(PHONE);
  await signIn(page, 'lead@example.com', GUEST_LIST);
  const row = guestRows(page).nth(MAYA);

  const firstLink = await test.step('the lead invites a mistyped address', async () => {
    await expect(row).toContainText('Not invited');
    await press(row, 'Invite Passenger');
    const dialog = page.getByRole('dialog', { name: 'Invite Passenger' });
    await expect(dialog).toContainText('will see what has been entered');
    await expect(dialog).toContainText('check back closer to departure');
    await expect(field(page, 'First name')).toHaveValue('Maya');
    await enterEmail(page, 'maay@example.com', 'maya@example.com');
    await press(page, 'Send invitation');
    await expect(field(page, 'Confirm email')).toBeFocused();
    await expect(dialog).toContainText('The email and confirmation should be the same');
    await expectAccessible(page);

    await enterEmail(page, 'maay@example.com');
    await press(page, 'Send invitation');
    await expect(page.getByText('Guest successfully invited')).toBeVisible();
    await expect(row).toContainText(/Guest Invited Not signed in yet.*sent to maay@example.com/);
    await expectAccessible(page);
    return invitationTo(demo, 'maay@example.com');
  });

  const link =
    await test.step('the lead corrects the form, moves the invitation, and the first link is dead', async () => {
      await row.getByRole('link', { name: 'Maya Okafor' }).click();
      await expect(page.getByText('Whoever opens the invitation')).toContainText('maay@');
      await goToStep(page, 'Contact');
      await enterEmail(page, 'maya@example.com');
      await expect(page.getByText('The invitation went to maay@example.com')).toBeVisible();
      await backToGuests(page).click();
      await press(row, 'Resend');
      const dialog = page.getByRole('dialog', { name: 'Move invitation?' });
      await press(dialog, 'Use the first address');
      await expect(dialog.getByLabel('Confirm email')).toHaveValue('maay@example.com');
      await press(dialog, 'Cancel');
      await press(row, 'Resend');
      await expect(dialog).toContainText('Send it to maya@example.com instead');
      await press(dialog, 'Send invitation');
      await expect(row).toContainText('sent to maya@example.com');

      await page.goto(firstLink);
      await expect(page.getByRole('alert')).toHaveText(/expired or has already been used/);
      return invitationTo(demo, 'maya@example.com');
    });

  await test.step("on the lead's phone, and after a scanner, the friend lands on their own form", async () => {
    for (let visit = 0; visit < 3; visit++) {
      await page.goto(link);
      await expect(page.getByRole('heading', { name: 'Set your password' })).toBeVisible();
    }
    await choosePassword(page);
    await expect(field(page, 'First name')).toHaveValue('Maya');
    await chooseDate(page, 'Date of birth', '3 March 1992');
    await field(page, 'City of birth').fill('Leeds');
    await field(page, 'Country of residence').selectOption('United Kingdom');
    await goToStep(page, 'Passport');
    await field(page, 'Passport number').fill('MO5550003');
    await goToStep(page, 'Contact');
    await field(page, 'Phone number').fill('07700 900123');
    await expect(saveStatus(page)).toHaveText('Saved');
    await backToGuests(page).click();
    await expect(page.getByText('3 of 4 guests are ready to sail')).toBeVisible();
  });

  await test.step('the friend pays their share', async () => {
    await page.goto('/booking/AZ-1001/payment');
    await press(page, 'Pay via Credit Card');
    await page.getByRole('radio', { name: /My share: €800/ }).check();
    await press(page, 'Pay');
    await payByCard(page);
  });

  const booking = await demo.booking('lead@example.com', 'AZ-1001');
  expect(booking.total_payment_calculed).toBe(1600);
  expect(booking.booking_passengers[MAYA]).toMatchObject({
    user_status: 'HasLoggedIn',
    missing_fields: [],
  });
  expect(JSON.stringify(booking)).not.toContain('MO5550003');
});
