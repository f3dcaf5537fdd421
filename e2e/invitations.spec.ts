import type { Locator, Page } from '@playwright/test';
import { payByCard } from './card-form';
import type { Demo } from './demo';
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
import { signInToOffice } from './office';
import {
  CALLUM,
  EMPTY_PLACE,
  GUEST_LIST,
  MAYA,
  backToGuests,
  chooseDate,
  field,
  guestRows,
  saveStatus,
  stored,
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
    await field(page, 'Passport number').fill('MO5550003');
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

test('a lead resends, withdraws, and gives a dropped-out place to someone who has an account', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(409), NO_ANSWER);
  await signIn(page, 'lead@example.com', GUEST_LIST);
  const dialog = page.getByRole('dialog');

  await test.step('an invitation is resent, then withdrawn', async () => {
    const row = guestRows(page).nth(EMPTY_PLACE);
    await press(row, 'Invite Passenger');
    await press(page, 'Send invitation');
    await expect(field(page, 'First name')).toBeFocused();
    await field(page, 'First name').fill('Sam');
    await field(page, 'Last name').fill('Vane');
    await enterEmail(page, 'sam@example.com');
    await press(page, 'Send invitation');
    await press(row, 'Resend');
    await expect.poll(() => demo.inbox()).toHaveLength(2);

    await press(row, 'Withdraw');
    await expect(dialog).toContainText('the link we sent stops working');
    await expectAccessible(page);
    await press(dialog, 'Withdraw invitation');
    await expect(row).toContainText(/Sam Vane.*Not invited/);
    await expect(row.getByRole('button', { name: 'Invite Passenger' })).toBeFocused();
  });

  await test.step('someone with one name takes a filled place, and starts blank', async () => {
    const row = guestRows(page).nth(MAYA);
    await press(row, 'Invite Passenger');
    await expect(dialog.getByRole('radio', { name: 'Yes, keep the details' })).toBeChecked();
    await dialog.getByRole('checkbox', { name: 'One name only' }).check();
    await field(page, 'Name').fill('Wulandari');
    await enterEmail(page, 'wulandari@example.com');
    await press(page, 'Send invitation');
    await expect(dialog).toContainText('Please say whether this is the same person');
    await expectAccessible(page);
    await dialog.getByRole('radio', { name: 'No, delete the details' }).check();
    await press(page, 'Send invitation');

    await expect(row).toContainText(/Wulandari.*Not signed in yet/);
    expect(await stored(demo, MAYA)).toMatchObject({ single_name: 1, nationality: null });
  });

  await test.step('a guest who has dropped out is replaced', async () => {
    const row = guestRows(page).nth(CALLUM);
    await expect(row).toContainText(/Signed in.*sent to crew@example.com/);
    await press(row, 'Replace guest');
    await expect(dialog).toContainText('Callum Reyes will lose access');
    await field(page, 'First name').fill('Emma');
    await field(page, 'Last name').fill('Tate');
    await enterEmail(page, 'crew@example.com');
    await press(dialog, 'Replace guest');
    await expect(dialog).toContainText('belongs to the guest who has the place');
    await enterEmail(page, 'empty@example.com');
    await page.route('**/send-notification', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await press(dialog, 'Replace guest');
    await expect(dialog.getByRole('alert')).toBeVisible();
    await press(dialog, 'Replace guest');
    await expect(dialog).toBeHidden();
    await expect(page.getByText('changed in the meantime')).toHaveCount(0);
    await expect(row).toContainText(/Emma Tate.*Not signed in yet/);

    expect((await stored(demo, CALLUM)).passport_no).toBeNull();
    const { json } = await demo.call('GET /v2/gv/booking', await demo.tokenOf('crew@example.com'));
    expect(json.data).toEqual([]);
  });

  await test.step("in the lead's browser, the newcomer signs in and lands on their own form", async () => {
    await page.goto(await invitationTo(demo, 'empty@example.com'));
    await expect(page.getByText('signed in to another account')).toBeVisible();
    await expectAccessible(page);
    await submitSignIn(page, 'empty@example.com');
    await expect(field(page, 'First name')).toHaveValue('Emma');
    await expect(field(page, 'Passport number')).toHaveValue('');
  });
});

test('the lead and the office see that an invitation could not be delivered', async ({ page }) => {
  const address = 'maya@example.invalid';
  await signIn(page, 'lead@example.com', GUEST_LIST);
  const row = guestRows(page).nth(MAYA);
  await press(row, 'Invite Passenger');
  await enterEmail(page, address);
  await press(page, 'Send invitation');
  await expect(page.getByText('Guest successfully invited')).toBeVisible();

  // The mail leaves a moment after the call has been answered.
  await expect
    .poll(async () => {
      await page.reload();
      return row.textContent();
    })
    .toContain(`could not be delivered to ${address}`);
  await expectAccessible(page);

  await page.evaluate(() => localStorage.clear());
  await signInToOffice(page, '/office/bookings/AZ-1001');
  await expect(page.getByRole('region', { name: 'Mail' })).toContainText(
    `Mail cannot be delivered to ${address}. The mail server says: 550 5.1.2`,
  );
});
