import {
  choose,
  eventually,
  expectAccessible,
  fill,
  follow,
  main,
  press,
  region,
  rowsOf,
  see,
  server,
} from '@gangway/test-kit';
import { test } from '@jest/globals';
import { confirm, openOffice } from '../testing';

test('a message waits on Today until it is marked as answered', async () => {
  const { id } = await server.booking('lead@example.com', 'AZ-1001');
  await server.call('POST /v2/gv/contact', {
    as: 'lead@example.com',
    body: { bookingId: id, message: 'Is there a kettle?' },
  });
  await openOffice('/office');
  await see(/AZ-1001/, () => region('Unanswered messages'));
  await expectAccessible();

  await follow('AZ-1001', region('Unanswered messages'));
  await press('Mark as answered');
  await see(/kettle\?Answered by admin@example.com/, () => region('Messages'));
  await follow('Today');
  await see(/^(?!.*Unanswered messages).*needs doing/, main);
});

test('a booking carries a note, is cancelled and reinstated, and the log is filtered to that', async () => {
  await openOffice('/office/bookings/AZ-1001');
  await press('Add a note');
  await fill('Note', 'Rang about <b>parking</b>');
  await confirm('Add note');
  await see('Rang about <b>parking</b>', () => region('Notes'));

  await press('Cancel booking');
  await confirm('Cancel booking');
  await press('Reinstate');
  await confirm('Reinstate');
  await see('Put on hold', main);

  await follow('Activity');
  await see('Reinstated the booking', () => document.querySelector('select'));
  await choose('What', 'Reinstated the booking');
  await eventually(() => rowsOf('Activity').length).toBe(1);
});
