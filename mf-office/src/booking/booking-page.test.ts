import {
  choose,
  dialog,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  listItems,
  main,
  network,
  openPage,
  press,
  region,
  screen,
  see,
  server,
  tick,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { confirm, openOffice } from '../testing.js';

const menu = () => screen.getByRole('navigation', { name: 'Booking' });

test("a booking whose response was lost is made once, and its lead's address can be corrected", async () => {
  await openOffice('/office/bookings/new');
  await fill('First name', 'Mere');
  await fill('Last name', 'Parata');
  await fill('Email', 'mere@exmaple.example');
  await screen.findByText('Split to Dubrovnik (AZ)');
  await choose('Route', 'Split to Dubrovnik (AZ)');
  await eventually(() => field('Departure').children.length).toBeGreaterThan(1);
  await choose('Departure', field('Departure').children[1].value);
  await fill('Passengers', '2');
  await choose('Currency', 'EUR');
  await fill(/^Total/, '1800');
  await choose('Language', 'Deutsch');

  const held = network.holdNext('POST /v2/office/bookings');
  await press('Create booking');
  await (await held).loseResponse();
  await see('It is safe to send it again');
  await press('Create booking');
  await see('Mere Parata', () => region('Passengers'));
  const { bookings } = await server.asAdmin('GET /v2/office/bookings?q=parata');
  expect(bookings).toHaveLength(1);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(bookings[0].reference);

  await press("Correct the lead's email");
  await fill('Email', 'admin@example.com', dialog());
  await press('Save and send');
  await eventually(() => within(dialog()).getByLabelText('Email')).toHaveAccessibleDescription(
    /staff account/,
  );
  await expectAccessible();
  await fill('Email', 'mere@example.com', dialog());
  await confirm('Save and send');
  await see('mere@example.com', () => region('Mail'));
  expect(await server.linkMailedTo('mere@example.com')).toContain('set-password');

  await see('Deutsch', () => region('Mail'));
  await press('Change the language');
  await choose('Language', "That of each guest's browser");
  await confirm('Save');
  await see("each guest's browser", () => region('Mail'));
});

test('a new booking warns of a date in the past', async () => {
  await openOffice('/office/bookings/new');
  await fill('Start date', '2019-07-01');
  await see('1 July 2019 is in the past');
  await fill('Start date', '2049-07-01');
  expect(main()).not.toHaveTextContent('is in the past');
});

test('an admin is warned before a move makes money late', async () => {
  await openOffice('/office/bookings/AZ-1001');
  await press('Change departure');
  await fill('Start date', new Date(Date.now() + 7 * 24 * 3600 * 1000).toISOString().slice(0, 10));
  await press('Save', dialog());
  await see('The balance will be late at once', () => within(dialog()).getByRole('alert'));
  await tick('Yes, this is what I mean');
  await confirm('Save');
  await see('Late', () => region('Price'));
});

test('a cancelled booking says so to its guests, and asks nothing of them', async () => {
  await openOffice('/office/bookings/AZ-1001');
  await press('Cancel booking');
  await fill(/^Reason/, 'Broken leg');
  await confirm('Cancel booking');
  await see('Broken leg', () => region('Activity'));
  expect(region('Extras')).toHaveTextContent('Cancelled, not refunded');
  await see(/^Cancelled on/, () => document.activeElement);
  expect(
    screen.queryByRole('button', { name: /^(Change|Correct|Put on|Cancel|Resend|Switch)/ }),
  ).toBeNull();
  await expectAccessible();

  await openPage('/', { as: 'lead@example.com', with: ['summary', 'payments', 'guests'] });
  await eventually(() => location.pathname).toContain('AZ-1002');
  await press(/My Trips/);
  await follow(/Cancelled · AZ-1001/);
  await see('This booking has been cancelled.');
  await see('Number of passengers', main);
  expect(main()).not.toHaveTextContent(/Pay now|due|friends/);
  expect(menu()).not.toHaveTextContent(/Optional Extras|Incomplete|received/);

  await follow(/Payment/, menu());
  await screen.findByRole('button', { name: 'View All Payments' });
  expect(main()).not.toHaveTextContent(/How to pay|Amount Remaining|Due Date/);

  await follow(/Guests Details/, menu());
  const guests = await screen.findByRole('list', { name: 'Guests' });
  expect(listItems(guests)).toHaveLength(4);
  expect(within(guests).queryByRole('button')).toBeNull();
  await follow('Lena Marsh', guests);
  await see('LD4410001', main);
  expect(within(main()).queryByRole('textbox')).toBeNull();
});

test('a change whose response was lost shows once its dialog is cancelled', async () => {
  await openOffice('/office/bookings/AZ-1001');
  await press('Change price or due dates');
  await fill(/^Total/, '3333', dialog());
  const held = network.holdNext('PUT /v2/office/bookings');
  await press('Save', dialog());
  expect(await (await held).loseResponse()).toBe(200);

  await confirm('Cancel');
  await see('€3,333.00', () => region('Price'));
});
