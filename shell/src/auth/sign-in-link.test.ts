import { eventually, fill, follow, openPage, press, see, server } from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const ask = (email: string) => server.call('POST /v2/gv/sign-in-link', { body: { email } });

test("a guest signs in by a link that works once, on the brand's page, and lands where they were going", async () => {
  await openPage('/booking/KW-2001/payment');
  await see('Kauri Winds');
  await follow('Send me a sign-in link');
  await see('Sign in with a link');
  await fill('Email', 'kiwi@example.com');
  await press('Send me a link');
  const link = await server.linkMailedTo('kiwi@example.com');

  // As a mail scanner would.
  await openPage(link);
  await see('kiwi@example.com');
  await openPage(link);
  await press('Sign in');
  await see('[payments/Payment]');

  await press('Sign out');
  await openPage(link);
  await see('Sign in with a link');
  await see('Kauri Winds');
});

test('staff and strangers get the same response, and no link', async () => {
  const responses = [
    await ask('admin@example.com'),
    await ask('nobody@example.com'),
    await ask('crew@example.com'),
  ];

  expect(new Set(responses.map(({ text }) => text)).size).toBe(1);
  await eventually(server.inbox).toMatchObject([{ to: 'crew@example.com' }]);
});

test('a sign-in link sets no password', async () => {
  await ask('crew@example.com');
  const { userId, code } = Object.fromEntries(
    new URL(await server.linkMailedTo('crew@example.com')).searchParams,
  );

  const body = { userId, resetCode: code, newPassword: 'taken-over' };
  expect((await server.call('POST /reset-password', { body })).json.errorCode).toBe('LINK_EXPIRED');
});
