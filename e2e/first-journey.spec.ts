import {
  NO_RESPONSE,
  PHONE,
  answered,
  expect,
  expectAccessible,
  submitSignIn,
  test,
} from './fixtures';
import { answerOpeningDialogs } from './opening-dialogs';
import {
  backToGuests,
  chooseDate,
  field,
  goToStep,
  guestRows,
  openPlace,
  saveStatus,
} from './passenger-form';

// As a German Excel saves it: a title, blank rows, semicolons, decimal commas and Windows-1252,
// in which byte 0x80 is the euro sign.
const EXCEL_FILE = Buffer.from(
  [
    'Törnliste 2039;;;;;;;;;;;;',
    ';;;;;;;;;;;;',
    'Reference;Brand;Route;Start Date;Trip Duration;First Name;Last Name;Email;Passengers;Currency;Total Cost;Deposit Min;Paid',
    'AZ-7001;az;split to dubrovnik;18.06.2039;7;Björn;Voß; Bjoern@Example.com ;2;eur;2.140,50 \x80;450,00 \x80;450,00 \x80',
    ';;;;;;;;;;;;',
    "AZ-7002;AZ;Split to Dubrovnik;02.07.2039;7;Áine;O'Dea;aine@example.com;5;EUR;4.950,00 \x80;990,00 \x80;0,00 \x80",
    '',
  ].join('\r\n'),
  'latin1',
);

test.use({ viewport: PHONE });

test('an imported lead sets a password, fills in a passenger on bad signal, and loses nothing', async ({
  page,
  context,
  demo,
  expectErrors,
}, testInfo) => {
  expectErrors(NO_RESPONSE, answered(400));
  async function look(name: string) {
    await expectAccessible(page);
    await page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
  }
  const fact = (label: string) =>
    page.getByRole('term').getByText(label, { exact: true }).locator('+ dd');

  const link = await test.step('the office imports its file, and the lead is mailed', async () => {
    expect(await demo.importFile('bookings.csv', EXCEL_FILE)).toMatchObject({ code: 0 });
    const recipients = async () => (await demo.inbox()).map(({ to }) => to).sort();
    await expect.poll(recipients).toEqual(['aine@example.com', 'bjoern@example.com']);

    await page.goto('/demo/inbox');
    const mail = page.getByRole('article').filter({ hasText: 'bjoern@example.com' });
    await expect(mail).toContainText('Björn Voß');
    await look('1-inbox');
    return mail.getByRole('link', { name: '/auth/set-password' }).innerText();
  });

  await test.step('a mail scanner opens the link twice, and the lead can still use it', async () => {
    for (const scanner of [await context.newPage(), await context.newPage()]) {
      await scanner.goto(link);
      await expect(scanner.getByRole('heading', { name: 'Set your password' })).toBeVisible();
      await scanner.close();
    }
    await page.goto(link);
    await field(page, 'New password').fill('möwe-und-meer');
    await field(page, 'Confirm new password').fill('möwe-und-meer');
    await look('2-set-password');
    await page.getByRole('button', { name: 'Save password' }).click();
    await expect(page).toHaveURL('/booking/AZ-7001/landing');
    await answerOpeningDialogs(page);
    await look('3-landing');
  });

  await test.step('the summary is that of the file', async () => {
    await page.getByRole('link', { name: 'Booking Summary' }).click();
    await expect(fact('Booking name')).toHaveText('Björn Voß');
    await expect(fact('Booking reference')).toHaveText('AZ-7001');
    await expect(fact('Number of passengers')).toHaveText('2');
    await expect(fact('Start date')).toHaveText('Saturday 18 June 2039 at 14:00');
    await expect(fact('Finish date')).toHaveText('Saturday 25 June 2039 at 09:00');
    await expect(page.getByRole('main')).toContainText(
      'Outstanding balance of €1,690.50 is due on Saturday 7 May 2039',
    );
    await look('4-summary');
  });

  await test.step('the connection drops in the middle of a passenger', async () => {
    await page.getByRole('link', { name: 'Back', exact: true }).click();
    await page.getByRole('link', { name: 'Guests Details' }).click();
    await openPlace(page, 1);
    await field(page, 'First name').fill('Łucja');
    await field(page, 'Last name').fill('Đurić');
    await goToStep(page, 'Contact');
    await field(page, 'Email').fill('lucja@example.com');
    await field(page, 'Confirm email').fill('lucja@example.com');
    await expect(saveStatus(page)).toHaveText('Saved');

    await context.setOffline(true);
    await goToStep(page, 'Details');
    await page.getByRole('radio', { name: 'Female' }).check();
    await chooseDate(page, 'Date of birth', '29 February 1996');
    await field(page, 'City of birth').fill('Łódź');
    await goToStep(page, 'Passport');
    await field(page, 'Passport number').fill('012345678');
    await expect(saveStatus(page)).toHaveText('Not saved yet');
    await look('5-offline');

    await context.setOffline(false);
    await field(page, 'Nationality').selectOption('Poland');
    await goToStep(page, 'Details');
    await field(page, 'Country of residence').selectOption('Germany');
    await goToStep(page, 'Contact');
    await field(page, 'Phone number').fill('0151 23456789');
    await expect(saveStatus(page)).toHaveText('Saved');
    await backToGuests(page).click();
    await expect(guestRows(page).nth(1).getByText('Complete', { exact: true })).toBeVisible();
    await look('6-guests');
  });

  await test.step('the server restarts, and everything is still there', async () => {
    expect(await demo.stop()).toBe(0);
    await demo.launch();
    await page.reload();
    await expect(guestRows(page).nth(1)).toContainText('Łucja Đurić');

    await page.getByRole('contentinfo').getByRole('button', { name: 'Sign out' }).click();
    await submitSignIn(page, 'bjoern@example.com', 'möwe-und-meer');
    await page.getByRole('link', { name: 'Guests Details' }).click();
    await openPlace(page, 1);
    await expect(field(page, 'Passport number')).toHaveValue('012345678');

    const token = await demo.tokenOf('bjoern@example.com', 'möwe-und-meer');
    const [booking] = (await demo.call('GET /v2/gv/booking', token)).json.data;
    expect(booking).toMatchObject({ total_cost: 2140.5, total_payment_calculed: 450 });
    expect(booking.booking_passengers[1]).toMatchObject({
      sex: 'female',
      dob: '1996-02-29',
      birth_city: 'Łódź',
      residence_country: 'DE',
      nationality: 'PL',
      phone: '+4915123456789',
    });
    expect(await demo.inbox()).toHaveLength(2);
  });

  await test.step('the link is spent, and the log holds no secret', async () => {
    // Its owner would be led on to the booking while they are signed in.
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await expect(page.getByRole('alert')).toHaveText(/expired or has already been used/);

    expect(demo.output).toContain('/v1/bookings/:id/bookingpassengers/:passengerId');
    expect(demo.output).not.toContain('012345678');
    expect(demo.output).not.toContain(new URL(link).searchParams.get('resetCode'));
  });
});
