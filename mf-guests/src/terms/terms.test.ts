import {
  downloads,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  network,
  openPage,
  press,
  screen,
  see,
  server,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const as = 'kiwi@example.com';
const TERMS = '/booking/KW-2001/terms';
const records = () => server.asAdmin('GET /v2/office/bookings/KW-2001/acceptances');

async function nameCompanion(details = {}) {
  const { id, booking_passengers: places } = await server.booking(as, 'KW-2001');
  const body = { first_name: 'Tama', last_name: 'Paewai', ...details };
  await server.call(`PUT /v1/bookings/${id}/bookingpassengers/${places[1].id}`, { as, body });
}

test('a guest accepts by typing their name, once however often it is sent, and gets a copy', async () => {
  await openPage('/booking/KW-2001/details', { as });
  await follow('See the terms');
  await fill('Your full name', 'Somebody Else');
  await press('I accept');
  await see('Please type your own full name');
  await expectAccessible();

  await fill('Your full name', 'kiri paewai');
  const first = network.holdNext('POST /v2/gv/booking/KW-2001/acceptances');
  await press('I accept');
  await (await first).loseResponse();
  await see('network');
  await press('I accept');
  await press('Your copy');

  await eventually(() => downloads.length).toBe(1);
  expect(await records()).toMatchObject([
    { how: 'They typed “kiri paewai” while signed in.', stands: true },
  ]);
});

test('a guardian accepts for a child', async () => {
  await nameCompanion({ dob: `${new Date().getFullYear() - 9}-05-05` });
  await openPage(TERMS, { as });

  await fill('Your full name, as the guardian of Tama Paewai', 'Kiri Paewai');
  await press('Accept for Tama Paewai');

  await see('Accepted for Tama Paewai');
  expect((await records())[0].how).toContain('Their guardian, Kiri Paewai,');
});

test('another adult accepts from a link that the lead passes on, and which opens nothing else', async () => {
  await nameCompanion({ passport_no: 'TP5550001' });
  await openPage(TERMS, { as });
  await press('Get a link to pass on');
  expect(screen.getAllByRole('button', { name: /accept/i })).toHaveLength(1);
  await eventually(() => field('Link for Tama Paewai')).toBeInTheDocument();
  const link = field('Link for Tama Paewai').value;
  localStorage.clear();

  await openPage(link);
  await see('Before you sail, Tama');
  expect(document.body.textContent).not.toMatch(/Paewai|TP5550001|KW-2001/);
  await fill('Your full name', 'Tama Paewai');
  await press('I accept');

  await see('Thank you, Tama');
  expect(localStorage.getItem('token')).toBeNull();
  expect((await records())[0].how).toContain('a link that the lead passenger passed on');

  await nameCompanion({ first_name: 'Rewi' });
  await openPage(link);
  await see('This link has ended');
  expect((await records())[0].stands).toBe(false);
});
