import {
  eventually,
  fill,
  network,
  openPage,
  press,
  reloadPage,
  screen,
  server,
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
