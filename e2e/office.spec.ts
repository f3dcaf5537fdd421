import { readFile } from 'node:fs/promises';
import { payByCard } from './card-form';
import { expect, expectAccessible, submitSignIn, test } from './fixtures';
import {
  amountField,
  comeBackTo,
  confirm,
  figure,
  ledger,
  ledgerLines,
  startPayment,
} from './ledger';
import { chooseDate, field, openPlace, saveStatus } from './passenger-form';
import { steer } from './stripe-simulator';

const SEASON = `Reference;Brand;Route;Start date;Trip duration;First name;Last name;Email;Passengers;Currency;Total cost
KW-3001;KW;Hauraki Gulf Explorer;17.06.2049;5;Łucja;Đurić;lucja@example.com;2;NZD;1.650,50
KW-3002;KW;Hauraki Gulf Explorer;17.06.2049;5;Tom;O'Brien-Smith;tom@example.com;1;NZD;900,00`;

test('an admin runs a booking from its import to the passenger list', async ({
  page: office,
  context,
  demo,
}) => {
  // On another origin, so that the guest's session and the admin's do not share a storage.
  const guestSite = demo.url.replace('127.0.0.1', 'localhost');
  const guest = await context.newPage();

  await test.step('the admin signs in, and lands in the office', async () => {
    await office.goto('/');
    await submitSignIn(office, 'admin@example.com');
    await expect(office).toHaveURL('/office');
    await office.getByRole('link', { name: 'Bookings', exact: true }).click();
    await expect(office.getByRole('link', { name: 'AZ-1001' })).toBeVisible();
  });

  await test.step('imports a file', async () => {
    await office.getByRole('link', { name: 'Import', exact: true }).click();
    await office
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'season.csv', mimeType: 'text/csv', buffer: Buffer.from(SEASON) });
    const rows = office.getByRole('table', { name: 'Rows' });
    await expect(rows.getByRole('row', { name: /KW-3001/ })).toContainText(
      /Łucja Đurić.*17 June 2049.*\$1,650.50 NZD.*New/,
    );
    await expectAccessible(office);
    await office.getByRole('button', { name: 'Import 2 bookings' }).click();
    await expect(office.getByText('Imported 2 bookings. 2 leads will be emailed.')).toBeVisible();
  });

  await test.step('the lead follows her link, types her details and pays a part by card', async () => {
    const mailed = async () => (await demo.inbox()).find(({ to }) => to === 'lucja@example.com');
    await expect.poll(mailed).toBeDefined();
    await guest.goto(
      /http\S+set-password\S+/.exec((await mailed())!.text)![0].replace(demo.url, guestSite),
    );
    for (const label of [/^New password/, 'Confirm']) await guest.getByLabel(label).fill('kia ora');
    await guest.getByRole('button', { name: 'Save password' }).click();

    await guest.getByRole('link', { name: 'Guests Details' }).click();
    await openPlace(guest, 0);
    await chooseDate(guest, 'Date of birth', '9 March 1991');
    await field(guest, 'City of birth').fill('Łódź');
    await field(guest, 'Nationality').selectOption('Poland');
    await field(guest, 'Passport number').fill('EH7654321');
    await expect(saveStatus(guest)).toHaveText('Saved');

    await guest.getByRole('link', { name: /^Payment/ }).click();
    await guest.getByRole('button', { name: 'Pay via Credit Card' }).click();
    await amountField(guest).fill('400');
    await guest.getByRole('button', { name: 'Pay', exact: true }).click();
    await payByCard(guest);
    await guest.getByRole('button', { name: 'Back' }).click();
    await expect(figure(guest, 'Amount Remaining')).toHaveText('$1,250.50 NZD');
  });

  await test.step("records a transfer, which turns the guest's open page to Fully Paid", async () => {
    await office.getByRole('link', { name: 'KW-3001' }).click();
    await expect(ledgerLines(office)).toHaveText([/Łucja ĐurićCard\$400.00 NZDFee \$6.00 NZD/]);
    await startPayment(office, '1.250,50');
    await expect(amountField(office)).toHaveAccessibleDescription(/will be fully paid/);
    await expectAccessible(office);
    await confirm(office, 'Record');
    await expect(figure(office, 'Left to pay')).toHaveText('Fully Paid');
    await expect(figure(office, 'Payment status')).toHaveText('Paid');

    await comeBackTo(guest);
    await expect(figure(guest, 'Amount Remaining')).toHaveText('Fully Paid');
  });

  await test.step('refunds a part of the card payment, with its share of the fee', async () => {
    await ledger(office).getByRole('button', { name: 'Refund $400.00 NZD' }).click();
    await amountField(office).fill('100');
    await expectAccessible(office);
    await confirm(office, 'Refund $101.50 NZD');
    await expect(ledgerLines(office).last()).toContainText('−$100.00 NZDFee −$1.50 NZD');
    expect(await steer(demo, 'refunds')).toMatchObject([{ amount: 10_150, status: 'succeeded' }]);

    await guest.getByRole('link', { name: 'Booking Summary' }).click();
    await guest.getByRole('link', { name: /^Payment/ }).click();
    await expect(figure(guest, 'Amount Remaining')).toHaveText('$100.00 NZD');
  });

  await test.step("opens the guest's view", async () => {
    const opened = context.waitForEvent('page');
    await office.getByRole('button', { name: 'View as guest' }).click();
    const view = await opened;
    await view.getByRole('link', { name: /^Payment/ }).click();
    await expect(view.getByRole('timer')).toBeVisible();
    await view.getByRole('button', { name: 'View All Payments' }).click();
    await expect(view.getByRole('dialog')).toContainText(/\$1,250.50 NZD.*Bank transfer.*Refund: /);
    await view.close();
  });

  await test.step('downloads a passenger list that holds what the guest typed', async () => {
    await office.getByRole('region', { name: 'Trip' }).getByRole('link').click();
    const download = office.waitForEvent('download');
    await office.getByRole('button', { name: 'Passenger list as CSV' }).click();
    const lines = (await readFile(await (await download).path(), 'utf8')).split('\n');

    const hers = lines.find((line) => line.includes('Đurić'));
    for (const typed of ['Łucja', 'Pol', '1991-03-09', 'Łódź', 'EH7654321']) {
      expect(hers).toContain(typed);
    }
    expect(lines.join()).toContain("O'Brien-Smith");
  });

  await test.step('and all of it is in the log', async () => {
    await office.getByRole('link', { name: 'Activity', exact: true }).click();
    await expect(office.getByRole('row', { name: /admin@example.com/ })).toHaveText([
      /passenger list/i,
      /Viewed as guest/,
      /Asked for a refund/,
      /Recorded a payment/,
      /Imported bookings/,
    ]);
  });
});
