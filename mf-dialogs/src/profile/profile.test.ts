import {
  PASSWORD,
  alert,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  main,
  openPage,
  press,
  see,
  server,
  signIn,
  user,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

async function openProfile() {
  await openPage('/booking/AZ-1001/summary', { as: 'lead@example.com' });
  await press('Change email/password');
}

async function signInStatus(email, password) {
  return (await server.call('POST /v2/gv/login', { body: { email, password } })).status;
}

test('a guest changes their password, after mistyping the new one and the old', async () => {
  await openProfile();
  await fill('Current password', 'not my password');
  await fill('New password', 'following-seas');
  await fill('Confirm new password', 'following-sea');
  await press('Change Password');
  await see('Please confirm new password correctly');

  await eventually(() => field('Confirm new password')).toHaveFocus();
  await user.keyboard('{End}s{Enter}');
  await eventually(() => field('Current password')).toHaveAccessibleDescription(
    'This is not your current password',
  );
  await eventually(() => field('Current password')).toHaveFocus();
  await expectAccessible();

  await fill('Current password', PASSWORD);
  await press('Change Password');
  await see('Password successfully updated');
  expect(await signInStatus('lead@example.com', 'following-seas')).toBe(200);
});

test('a new password ends the link to a new email, one tap sends another, and that one works', async () => {
  await openProfile();
  await fill('Current email', 'lead@example.com');
  await fill('New email', 'lena@example.com');
  await fill('Confirm new email', 'Lena@example.com');
  await press('Change Email');
  await see('We have sent a link to lena@example.com', alert);
  const endedLink = await server.linkMailedTo('lena@example.com');

  await fill('Current password', PASSWORD);
  await fill('New password', 'fair winds');
  await fill('Confirm new password', 'fair winds');
  await press('Change Password');
  await see('lena@example.com no longer works', alert);
  await expectAccessible();
  await press('Resend link');
  await see('We have sent a link to lena@example.com', alert);
  const links = async () =>
    (await server.inbox())
      .filter(({ to }) => to === 'lena@example.com')
      .map(({ text }) => /http\S+/.exec(text)[0]);
  await eventually(links).toHaveLength(2);

  await openPage(endedLink);
  await see(/expired or has already been used/, alert);

  await openPage((await links()).find((link) => link !== endedLink));
  await see('sign in with lena@example.com', main);
  await expectAccessible();
  expect(await signInStatus('lena@example.com', 'fair winds')).toBe(400);
  await press('Confirm email');
  await see('Email successfully updated', alert);
  await eventually(server.inbox).toContainEqual(
    expect.objectContaining({ to: 'lead@example.com', subject: 'Your email has changed' }),
  );

  await follow('Go to your booking');
  await press('Sign out');
  await signIn('lena@example.com', 'fair winds');
  await eventually(() => location.pathname).toBe('/booking/AZ-1001/summary');
});
