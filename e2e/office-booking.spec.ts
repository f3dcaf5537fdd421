import type { Page } from '@playwright/test';
import { PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import { signInToOffice } from './office';

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function openDialog(page: Page, button: string) {
  await page.getByRole('button', { name: button }).click();
  return page.getByRole('dialog');
}

async function confirm(page: Page, button: string) {
  await page.getByRole('dialog').getByRole('button', { name: button }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an admin creates a booking, changes it, and finds each step in the log', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  const { date_string: startDate } = await demo.booking('lead@example.com', 'AZ-1001');
  await signInToOffice(page, '/office/bookings/new');
  await page.getByLabel('First name').fill('Łucja');
  await page.getByLabel('Last name').fill('<b>Đurić</b>');
  await page.getByLabel('Email', { exact: true }).fill('lucja@example.com');
  await page.getByLabel('Route').selectOption('Split to Dubrovnik (AZ)');
  await page.getByLabel('Departure').selectOption({ index: 1 });
  await expect(page.getByLabel('Start date')).toHaveValue(startDate);
  await page.getByLabel('Passengers').fill('2');
  await page.getByLabel('Currency').selectOption('EUR');
  await page.getByLabel('Total').fill('1.800,50');
  await page.getByLabel('Reference').fill('az-1001');
  await page.getByRole('button', { name: 'Create booking' }).click();
  await expect(page.getByLabel('Reference')).toBeFocused();
  await expect(page.getByLabel('Reference')).toHaveAccessibleDescription(
    /already a booking AZ-1001/,
  );
  await expectAccessible(page);

  await page.getByLabel('Reference').fill('az-3001');
  await page.getByRole('button', { name: 'Create booking' }).click();
  await expect(page.getByRole('heading', { name: 'AZ-3001' })).toBeInViewport();
  await expect(card(page, 'Passengers')).toContainText('Łucja <b>Đurić</b>');
  await expect
    .poll(() => demo.inbox())
    .toContainEqual(
      expect.objectContaining({
        to: expect.stringContaining('lucja@example.com'),
        text: expect.stringContaining('/auth/set-password'),
      }),
    );

  await (await openDialog(page, 'Change price or due dates')).getByLabel('Total').fill('2700');
  await confirm(page, 'Save');
  await expect(card(page, 'Price')).toContainText('€2,700.00');

  await (await openDialog(page, 'Change passenger count')).getByLabel('Passengers').fill('3');
  await confirm(page, 'Save');
  await expect(card(page, 'Passengers').getByRole('listitem')).toHaveCount(3);

  await (await openDialog(page, 'Change departure')).getByLabel('Boat').fill('Mira');
  await confirm(page, 'Save');
  await expect(card(page, 'Trip')).toContainText('Mira');

  await openDialog(page, 'Switch scheduled mail off');
  await confirm(page, 'Switch off');
  await openDialog(page, "Resend the lead's link");
  await confirm(page, 'Send');
  await expect(card(page, 'Activity')).toContainText("Sent the lead's link again");
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Activity' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'AZ-3001' })).toHaveText([
    /link again.*lucja@example.com/,
    /Switched scheduled mail off/,
    /Changed the departure.*Mira/,
    /Passengers 2 → 3/,
    /Total €1,800.50 → €2,700.00.*admin@example.com/,
    /Created the booking/,
  ]);
});

test("a booking whose answer was lost is made once, and its lead's address can be corrected", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400), answered(502));
  await signInToOffice(page, '/office/bookings/new');
  await page.getByLabel('First name').fill('Mere');
  await page.getByLabel('Last name').fill('Parata');
  await page.getByLabel('Email', { exact: true }).fill('mere@exmaple.example');
  await page.getByLabel('Route').selectOption('Split to Dubrovnik (AZ)');
  await page.getByLabel('Departure').selectOption({ index: 1 });
  await page.getByLabel('Passengers').fill('2');
  await page.getByLabel('Currency').selectOption('EUR');
  await page.getByLabel('Total').fill('1800');
  let reference = '';
  await page.route(
    '**/v2/office/bookings',
    async (route) => {
      ({ reference } = (await (await route.fetch()).json()).data);
      await route.fulfill({ status: 502 });
    },
    { times: 1 },
  );
  await page.getByRole('button', { name: 'Create booking' }).click();
  await expect(page.getByText('It is safe to send it again')).toBeVisible();
  await page.getByRole('button', { name: 'Create booking' }).click();
  await expect(page.getByRole('heading', { name: reference })).toBeVisible();

  await page.setViewportSize(PHONE);
  const dialog = await openDialog(page, "Correct the lead's email");
  const email = dialog.getByRole('textbox', { name: 'Email' });
  await email.fill('admin@example.com');
  await dialog.getByRole('button', { name: 'Save and send' }).click();
  await expect(email).toHaveAccessibleDescription(/staff account/);
  await expectAccessible(page);
  await email.fill('mere@example.com');
  await confirm(page, 'Save and send');
  await expect(card(page, 'Mail')).toContainText('mere@example.com');
  await expect
    .poll(() => demo.inbox())
    .toContainEqual(expect.objectContaining({ to: expect.stringContaining('mere@example.com') }));
});

test("an admin corrects a passenger on a phone, and does not undo the guest's own edit", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  await page.setViewportSize(PHONE);
  await signInToOffice(page, '/office/bookings/AZ-1001');
  const passengers = card(page, 'Passengers');
  await passengers
    .getByRole('listitem')
    .filter({ hasText: 'CR7720002' })
    .getByRole('button', { name: 'Correct' })
    .click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Passport number').fill('CR0000009');
  await dialog.getByLabel('Phone number', { exact: true }).fill('12');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByLabel('Phone number', { exact: true })).toHaveAccessibleDescription(
    /not valid/,
  );
  await expectAccessible(page);

  const { id, booking_passengers: places } = await demo.booking('crew@example.com', 'AZ-1001');
  const own = `PUT /v1/bookings/${id}/bookingpassengers/${places.find(({ is_self }) => is_self).id}`;
  await demo.call(own, await demo.tokenOf('crew@example.com'), { occupation: 'Lighthouse keeper' });
  await dialog.getByLabel('Phone number', { exact: true }).fill('0044 7700 900456');
  await confirm(page, 'Save');

  await expect(passengers.getByRole('listitem').filter({ hasText: 'CR0000009' })).toContainText(
    /Lighthouse keeper.*\+447700900456/,
  );
  await expect(card(page, 'Activity')).toContainText('Passport number, Phone number');
  await expect(card(page, 'Activity')).not.toContainText('CR0000009');
});

test("a clerk is asked before replacing a guest's newer edit, and can record a stateless child with one name", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(409));
  const { id, booking_passengers: places } = await demo.booking('crew@example.com', 'AZ-1001');
  const passengerId = places.find(({ is_self }) => is_self).id;
  const own = `PUT /v1/bookings/${id}/bookingpassengers/${passengerId}`;
  const token = await demo.tokenOf('crew@example.com');
  const dialog = page.getByRole('dialog');
  const save = () => dialog.getByRole('button', { name: 'Save' }).click();
  const place = (name: string) => card(page, 'Passengers').getByRole('listitem', { name });
  const correct = (name: string) => place(name).getByRole('button', { name: 'Correct' }).click();
  const keep = (field: string, name: string) =>
    dialog.getByRole('group', { name: field }).getByRole('radio', { name }).check();
  await page.setViewportSize(PHONE);
  await signInToOffice(page, '/office/bookings/AZ-1001');

  await test.step('the guest saves the very fields that the clerk is correcting', async () => {
    await correct('Callum Reyes');
    await dialog.getByLabel('Passport number').fill('OFFICE1');
    await dialog.getByLabel('Occupation').fill('Pilot');
    await demo.call(own, token, { passport_no: 'GUEST1', occupation: 'Diver' });
    await save();
    await keep('Passport number', 'Keep theirs: GUEST1');
    await save();
    await expect(dialog.getByText('Please choose which to keep.')).toBeVisible();
    await expectAccessible(page);

    await keep('Occupation', 'Keep mine');
    await demo.call(own, token, { occupation: 'Rigger' });
    await save();
    await expect(dialog.getByRole('radio', { name: 'Keep theirs: Rigger' })).toBeVisible();
    await keep('Occupation', 'Keep mine');
    await confirm(page, 'Save');
    await expect(place('Callum Reyes')).toContainText(/Pilot.*GUEST1/);
  });

  await test.step('an empty place is given to a child', async () => {
    await correct('Guest 4');
    await dialog.getByLabel('First name').fill('Wulandari');
    await dialog.getByLabel('One name only').check();
    await dialog.getByLabel('Sex').selectOption('Female');
    await dialog.getByLabel('Date of birth').fill(`${new Date().getFullYear() - 4}-03-01`);
    await dialog.getByLabel('City of birth').fill('Medan');
    await dialog.getByLabel('Nationality').selectOption('Stateless');
    await dialog.getByLabel('Country of residence').selectOption('Germany');
    await dialog.getByLabel('Travel document').selectOption('Identity card');
    await dialog.getByLabel('Identity card number').fill('ID42');
    await confirm(page, 'Save');
    await expect(place('Wulandari').getByText('Complete', { exact: true })).toBeVisible();
    await expect(place('Wulandari')).toContainText(
      /Stateless.*Identity card numberID42.*GuardianLena Marsh/,
    );

    await correct('Wulandari');
    await dialog.getByLabel('Guardian').selectOption('Callum Reyes');
    await confirm(page, 'Save');
    await expect(place('Wulandari')).toContainText('GuardianCallum Reyes');
  });

  await test.step('the guardian is replaced while their own details are open', async () => {
    await correct('Callum Reyes');
    await dialog.getByLabel('Passport number').fill('OFFICE2');
    await demo.call('POST /v1/send-notification', await demo.tokenOf('lead@example.com'), {
      templateSlug: 'passenger-booking-link-pop',
      bookingId: id,
      passengerId,
      email: 'bo@example.com',
      fname: 'Bo',
      lname: 'Berg',
      clearDetails: true,
    });
    await confirm(page, 'Save');
    await expect(page.getByText('This place has passed to someone else')).toBeVisible();
    await expect(place('Bo Berg')).not.toContainText('OFFICE2');
    await expect(place('Wulandari')).toContainText('GuardianLena Marsh');
  });
});

test("an admin puts a booking on hold and sees it in the guest's view, with or without pop-ups", async ({
  page,
  context,
}) => {
  const viewAsGuest = page.getByRole('button', { name: 'View as guest' });
  const tabFrom = async (control) =>
    (await Promise.all([context.waitForEvent('page'), control.click()]))[0];
  await signInToOffice(page, '/office/bookings/AZ-1001');
  await openDialog(page, 'Put on hold');
  await confirm(page, 'Put on hold');
  const onHold = await tabFrom(viewAsGuest);
  await expect(onHold.getByText('To be confirmed').first()).toBeVisible();
  await onHold.close();

  await openDialog(page, 'Take off hold');
  await confirm(page, 'Take off hold');
  await page.evaluate(() => void (window.open = () => null));
  await viewAsGuest.click();
  const offHold = await tabFrom(page.getByRole('link', { name: 'Open the guest’s view' }));
  await expect(offHold.getByRole('link', { name: 'Pay now' })).toBeVisible();
  await offHold.close();

  await page.reload();
  await expect(card(page, 'Activity').getByRole('rowheader')).toHaveText([
    'Viewed as guest',
    'Took the booking off hold',
    'Viewed as guest',
    'Put the booking on hold',
  ]);
});

test('a cancelled booking says so to its guests, and asks nothing of them', async ({ page }) => {
  await signInToOffice(page, '/office/bookings/AZ-1001');
  await (await openDialog(page, 'Cancel booking')).getByLabel('Reason').fill('Broken leg');
  await confirm(page, 'Cancel booking');
  await expect(card(page, 'Activity')).toContainText('Broken leg');
  await expect(card(page, 'Extras')).toContainText('Cancelled, not refunded');
  await expect(page.locator(':focus')).toHaveText(/^Cancelled on/);
  await expect(
    page.getByRole('button', { name: /^(Change|Correct|Put on|Cancel|Resend|Switch)/ }),
  ).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();

  await signIn(page, 'lead@example.com');
  await expect(page).toHaveURL(/AZ-1002/);
  await page.getByRole('button', { name: 'My Trips' }).click();
  await page.getByRole('link', { name: 'Cancelled · AZ-1001' }).click();
  const [main, menu] = [page.getByRole('main'), page.getByRole('navigation', { name: 'Booking' })];
  await expect(page.getByText('This booking has been cancelled.')).toBeVisible();
  await expect(main.getByText('Number of passengers')).toBeVisible();
  await expect(main.getByText(/Pay now|due|friends/)).toHaveCount(0);
  await expect(menu).not.toContainText(/Optional Extras|Incomplete|received/);

  await menu.getByRole('link', { name: 'Payment' }).click();
  await expect(main.getByRole('button', { name: 'View All Payments' })).toBeVisible();
  await expect(main.getByText(/How to pay|Amount Remaining|Due Date/)).toHaveCount(0);

  await menu.getByRole('link', { name: 'Guests Details' }).click();
  const guests = main.getByRole('list', { name: 'Guests' });
  await expect(guests.getByRole('listitem')).toHaveCount(4);
  await expect(guests.getByRole('button')).toHaveCount(0);
  await guests.getByRole('link', { name: 'Lena Marsh' }).click();
  await expect(main.getByText('LD4410001')).toBeVisible();
  await expect(main.getByRole('textbox')).toHaveCount(0);
});

test('an admin replaces and removes a guest, and is warned before a move makes money late', async ({
  page,
  expectErrors,
}) => {
  expectErrors(answered(409));
  const passengers = card(page, 'Passengers');
  await signInToOffice(page, '/office/bookings/AZ-1001');

  const crew = passengers.getByRole('listitem').filter({ hasText: 'CR7720002' });
  await crew.getByRole('button', { name: 'Replace' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Last name').fill('Wulandari');
  await dialog.getByLabel('Email').fill('wulandari@example.com');
  await expectAccessible(page);
  await confirm(page, 'Replace and invite');
  const newcomer = passengers.getByRole('listitem', { name: 'Wulandari' });
  await expect(newcomer).toContainText('Invitation sent to wulandari@example.com');
  await expect(crew).toHaveCount(0);
  await newcomer.getByRole('button', { name: 'Remove' }).click();
  await confirm(page, 'Remove guest');
  await expect(newcomer).toHaveCount(0);

  await openDialog(page, 'Change departure');
  const nextWeek = new Date(Date.now() + 7 * 24 * 3600 * 1000).toISOString().slice(0, 10);
  await dialog.getByLabel('Start date').fill(nextWeek);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('The balance will be late at once');
  await dialog.getByLabel('Yes, this is what I mean').check();
  await confirm(page, 'Save');
  await expect(card(page, 'Price')).toContainText('Late');
});

test("a guest's view ends in the office, and ends when the clerk signs out", async ({
  page,
  context,
  expectErrors,
}) => {
  expectErrors(answered(401));
  async function openView() {
    const opening = context.waitForEvent('page');
    await page.getByRole('button', { name: 'View as guest' }).click();
    const view = await opening;
    await expect(view.getByRole('main')).toContainText('AZ-1001');
    return view;
  }
  await context.clock.install();
  await signInToOffice(page, '/office/bookings/AZ-1001');

  const runsOut = await openView();
  await context.clock.fastForward('03:00');
  await expect(runsOut.getByText('Your session as a guest has ended.')).toBeVisible();
  await expect(card(runsOut, 'Ledger')).toBeVisible();
  await expect(runsOut).toHaveURL('/office/bookings/AZ-1001');
  await runsOut.close();

  const leftOpen = await openView();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(leftOpen).toHaveURL('/auth/login');
  await expect(leftOpen.getByRole('alert')).toHaveText('Your session as a guest has ended.');
});
