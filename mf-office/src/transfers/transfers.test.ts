import {
  dialog,
  eventually,
  expectAccessible,
  field,
  fill,
  listItems,
  press,
  screen,
  see,
  seeEach,
  server,
  tick,
  user,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { confirm, openOffice } from '../testing';

const DAY = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
const rows = () => listItems(screen.getByRole('list', { name: 'Transfers' }));
const paid = async (reference) =>
  (await server.asAdmin(`GET /v2/office/bookings/${reference}`)).paid;

const sheetOf = (lines) =>
  new File(
    [
      ['Date;Payer;Reference;Amount;Currency', ...lines.map((line) => `${DAY};${line};EUR`)].join(
        '\n',
      ),
    ],
    'bank.csv',
  );

async function readFirstStatement(...lines) {
  await openOffice('/office/money');
  await user.upload(await screen.findByLabelText('Choose a statement'), sheetOf(lines));
  await press('Check');
  await see('Is all of this money that came in?', dialog);
  await expectAccessible();
  await confirm('Record the statement');
}

test('a clerk maps the columns once, and forty transfers then take one action and one for each without a reference', async () => {
  await readFirstStatement('Noor Haddad;AZ-1003;10.00');
  const monday = [
    ...Array.from({ length: 37 }, (_, at) => `Noor Haddad;az 1003 part ${at};10.00`),
    'N HADDAD;Holiday;20.00',
    'MARSH LENA;Boat;30.00',
    'Tax office;Rebate;40.00',
  ];

  await user.upload(field('Choose a statement'), sheetOf(monday));
  await see('40 credits: 37 recorded, 3 to review');
  await eventually(rows).toHaveLength(3);
  await expectAccessible();
  await press('Assign to AZ-1003');
  await eventually(() => document.activeElement.textContent).toMatch(/^€30.00/);
  await user.keyboard('1');
  await eventually(() => document.activeElement.textContent).toMatch(/^€40.00/);
  await user.keyboard('i');

  await see('No transfer is waiting.');
  expect([await paid('AZ-1003'), await paid('AZ-1001')]).toEqual([400, 830]);
});

test('a clerk splits a transfer, is asked about overpaying, and undoes it', async () => {
  await readFirstStatement('Club;AZ-1003 and AZ-1002;500.00');
  await press('Assign or split');
  await fill('Booking', 'AZ-1003');
  await fill('Amount (EUR)', '450');
  await press('Split with another booking');
  await fill('Booking 2', 'AZ-1002');
  await fill('Amount 2 (EUR)', '50');
  await press('Record');
  await see('AZ-1002 has nothing left to pay.', dialog);
  await tick('Yes, this is what I mean');
  await confirm('Record');

  await tick('Dealt with');
  await seeEach(rows, [/€450.00 on AZ-1003.*€50.00 on AZ-1002/]);
  await press('Undo');

  await see('To review (1)');
  expect([await paid('AZ-1003'), await paid('AZ-1002')]).toEqual([0, 950]);
});

test('a transfer that a colleague has dealt with meanwhile is not recorded again', async () => {
  await readFirstStatement('Noor Haddad;Holiday;450.00');
  const [{ id }] = (await server.asAdmin('GET /v2/office/credits')).credits;
  await screen.findByRole('button', { name: 'Assign to AZ-1003' });
  await server.asAdmin(`POST /v2/office/credits/${id}/decisions`, {
    version: 0,
    action: 'assign',
    parts: [{ reference: 'AZ-1003' }],
  });

  await press('Assign to AZ-1003');

  await see('This transfer has been dealt with meanwhile');
  await see('No transfer is waiting.');
  expect(await paid('AZ-1003')).toBe(450);
});
