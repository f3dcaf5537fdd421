import {
  dialog,
  eventually,
  expectAccessible,
  field,
  figure,
  fill,
  follow,
  main,
  network,
  openPage,
  press,
  region,
  screen,
  see,
  seeEach,
  server,
  tick,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { confirm, openOffice } from '../testing.js';

const SURE = 'Yes, this is what I mean';

const lines = () => [...region('Ledger').querySelectorAll('tbody tr')];
const applyButton = () => screen.queryByRole('button', { name: /Apply voucher/ });
const openLedger = () => openOffice('/office/bookings/AZ-1004');

async function guestsPage() {
  await openPage('/booking/AZ-1004/summary', { as: 'hold@example.com' });
  await see('[summary/Summary]');
  return main();
}

test("a voucher is applied once, leaves the guest's page, and returns when it is reversed", async () => {
  const notice = 'You have a travel credit of €500.00';
  expect(await guestsPage()).toHaveTextContent(notice);

  await openLedger();
  await press(/Apply voucher/);
  await confirm('Apply €500.00');
  await seeEach(lines, [/Travel credit from AZ-1004.*Voucher€500.00Reverse$/]);
  expect(applyButton()).toBeNull();
  expect(await guestsPage()).not.toHaveTextContent(notice);

  await openLedger();
  await press(/Reverse €500.00/);
  await confirm('Reverse €500.00');
  await eventually(applyButton).toBeVisible();
  await seeEach(() => [figure('Paid')], ['€0.00']);
  expect(await guestsPage()).toHaveTextContent(notice);
});

test('a voucher whose response is lost is issued once; it is applied, and the other withdrawn', async () => {
  await openLedger();
  await press('Issue a voucher');
  await fill(/^Amount/, '120', dialog());
  await fill(/^Last day/, '2098-06-30');
  await fill(/^Reason/, 'Broken winch');
  const held = network.holdNext('issued-vouchers');
  await press('Issue');
  await (await held).loseResponse();
  await see('It is safe to send it again', () => within(dialog()).getByRole('alert'));
  await confirm('Issue');
  await eventually(() => within(region('Ledger')).getAllByText(/Broken winch/)).toHaveLength(1);
  expect(await guestsPage()).toHaveTextContent(/credit of €500.00.*€120.00.*30 June 2098/);

  await openLedger();
  await press(/Apply voucher of €120.00/);
  await confirm('Apply €120.00');
  await press(/Withdraw voucher of €500.00/);
  await confirm('Withdraw €500.00');
  await eventually(() => region('Ledger')).not.toHaveTextContent('The lead has a voucher');
  await seeEach(() => [figure('Paid')], ['€120.00']);
});

test('a payment far above the balance waits for a yes to that very amount', async () => {
  await openLedger();
  await press('Record a payment');
  await fill(/^Amount/, '99999999999', dialog());
  await press('Record');
  await see('recording €99,999,999,999.00, but only', () => within(dialog()).getByRole('alert'));
  await eventually(() => field(SURE)).toHaveFocus();
  await expectAccessible();

  await tick(SURE);
  await fill(/^Amount/, '9000', dialog());
  await press('Record');
  await eventually(() => field(SURE)).not.toBeChecked();
  await tick(SURE);
  await confirm('Record');
  await seeEach(() => [figure('Paid')], ['€9,000.00']);
});

test("a voucher that the office applies leaves a guest's open page at their next move", async () => {
  expect(await guestsPage()).toHaveTextContent('You have a travel credit');
  await server.asAdmin('POST /v2/office/bookings/AZ-1004/vouchers', {});
  await follow(/Guests Details/);
  await eventually(main).not.toHaveTextContent('You have a travel credit');
});
