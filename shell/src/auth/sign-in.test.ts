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
  screen,
  see,
  server,
  signIn,
  user,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const path = () => location.pathname;

test('a guest is told what is wrong, signs in, and lands on the page they asked for', async () => {
  await openPage('/booking/AZ-1002/details');
  await fill('Email', 'lead@');
  expect(path()).toBe('/auth/login');
  expect(main()).not.toHaveTextContent('This email is not valid');

  await press('Sign in');
  await eventually(() => field('Email')).toHaveFocus();
  expect(field('Email')).toHaveAccessibleDescription('This email is not valid');
  expect(field('Password')).toHaveAccessibleDescription('This field is required');
  await expectAccessible();

  await signIn('lead@example.com', 'wrong');
  await see('do not match', alert);
  expect(localStorage.token).toBeUndefined();

  await signIn(' Lead@Example.com');
  await eventually(path).toBe('/booking/AZ-1002/details');
});

test('someone with no booking is signed out and told why', async () => {
  await openPage('/no/such/page');
  await signIn('empty@example.com');
  await see('you have no available bookings to manage', alert);
  expect(localStorage.token).toBeUndefined();
});

test('a guest who has forgotten their password chooses a new one', async () => {
  await openPage('/auth');
  await follow('Forgotten your password?');
  await screen.findByRole('button', { name: 'Send reset link' });
  await fill('Email', 'crew@example.com');
  await press('Send reset link');
  await see('we have emailed it a link', () => within(main()).getByRole('status'));
  await expectAccessible();

  await openPage(await server.linkMailedTo('crew@example.com'));
  await fill(/^New password/, 'short');
  await fill(/^Confirm/, 'other');
  await press('Save password');
  await eventually(() => field(/^New password/)).toHaveAccessibleDescription(
    /should have at least 6 characters/,
  );
  expect(field(/^Confirm/)).toHaveAccessibleDescription('Please confirm new password correctly');

  await fill(/^New password/, 'long enough');
  await fill(/^Confirm/, 'long enough');
  await user.keyboard('{Enter}');
  await see('[summary/Summary]');
  const body = { email: 'crew@example.com', password: PASSWORD };
  expect((await server.call('POST /v2/gv/login', { body })).status).toBe(400);
});

test('an admin lands in the office from any address, and signs out', async () => {
  await openPage('/');
  await signIn('admin@example.com');
  await eventually(path).toBe('/office');
  for (const address of ['/', '/booking/AZ-1001/summary']) {
    await openPage(address);
    await see('[office/Office]');
  }
  await press('Sign out');
  await screen.findByRole('button', { name: 'Sign in' });
});
