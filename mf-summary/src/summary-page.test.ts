import {
  alert,
  eventually,
  expectAccessible,
  fill,
  follow,
  main,
  network,
  openPage,
  press,
  reloadPage,
  screen,
  see,
  server,
  setDeviceDate,
  tick,
  user,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const NAMES = 'Please list your friends name/s';
const SUMMARY = '/booking/AZ-1001/summary';
const names = () => screen.getByLabelText(NAMES);
const stored = () => server.booking('lead@example.com', 'AZ-1001');

test('the lead names friends on another booking, and takes them back', async () => {
  await openPage(SUMMARY, { as: 'lead@example.com' });
  await user.click(await screen.findByRole('radio', { name: 'Yes' }));
  await press('Save');
  await eventually(names).toHaveAccessibleDescription('This field is required');
  expect(names()).toHaveFocus();

  await user.type(names(), "Nguyễn Thị Hà, O'Brien-Smith{Enter}");
  await screen.findByText('Friends booking reference successfully updated');
  reloadPage();
  await eventually(names).toHaveValue("Nguyễn Thị Hà, O'Brien-Smith");

  await user.click(screen.getByRole('radio', { name: 'No' }));
  await press('Save');
  await screen.findByText('Friends booking reference successfully updated');
  expect(await stored()).toMatchObject({ friends_booking: 0, friends_booking_reference: '' });
});

test('an invited guest is not asked about friends', async () => {
  await openPage(SUMMARY, { as: 'crew@example.com' });
  await eventually(() => screen.getByRole('main')).toHaveTextContent('Lena Marsh');
  expect(screen.queryByRole('region', { name: 'Additional Information' })).toBeNull();
});

test('names that are saved with no signal are sent when it returns', async () => {
  await openPage(SUMMARY, { as: 'lead@example.com' });
  await user.click(await screen.findByRole('radio', { name: 'Yes' }));
  network.goOffline();
  await fill(NAMES, 'Bo Berg');
  await press('Save');
  await screen.findByText(/Your change is kept on this device/);

  network.goOnline();
  await eventually(stored).toMatchObject({ friends_booking_reference: 'Bo Berg' });
});

test.each([
  ['Keep the other', 'Di'],
  ['Keep mine', 'Cy'],
])(
  'friends that another device saved meanwhile stay until the lead presses %s',
  async (choice, kept) => {
    await openPage(SUMMARY, { as: 'lead@example.com' });
    const restore = network.cut(/guest\/booking$/);
    await tick('Yes');
    await fill(NAMES, 'Cy');
    await press('Save');
    await see('Your change is kept on this device');
    const body = { bookingId: (await stored()).id, friends_booking_reference: 'Di' };
    await server.call('POST /v1/guest/booking', { as: 'lead@example.com', body });
    restore();

    await follow(/Guests Details/);
    await see('changed on another device', alert);
    expect((await stored()).friends_booking_reference).toBe('Di');
    await press('Dismiss', alert());
    await follow('Booking Summary');
    await see('saved as Di', alert);
    await press(choice);
    await eventually(names).toHaveValue(kept);
    await eventually(stored).toMatchObject({ friends_booking_reference: kept });
  },
);

test('a booking on hold shows its voucher and travel advice, and asks for no money', async () => {
  await openPage('/', { as: 'hold@example.com' });
  await see(
    /You do not have a confirmed travel date.*€500.00 available, which expires on \d+ \w+ \d{4}. Please contact us on hello@azure-wake.example/,
    main,
  );
  await eventually(() => screen.getAllByText(/To be confirmed/)).toHaveLength(2);
  expect(screen.getByRole('link', { name: /travel advice/ })).toBeVisible();
  expect(main()).not.toHaveTextContent('due');
  expect(screen.getByRole('navigation', { name: 'Booking' })).not.toHaveTextContent('Payment');
  await expectAccessible();

  setDeviceDate(new Date(new Date().getFullYear() + 5, 0));
  reloadPage();
  await see('Your travel credit of €500.00 expired on', main);
});
