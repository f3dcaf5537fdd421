import {
  PASSWORD,
  eventually,
  expectAccessible,
  field,
  fill,
  network,
  openPage,
  press,
  screen,
  see,
  server,
  signIn,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const button = (name) => screen.getByRole('button', { name });

async function openContact() {
  await openPage('/booking/AZ-1001/summary', { as: 'lead@example.com' });
  await press('Contact us');
}

test("a guest's message reaches the brand, as text", async () => {
  await openContact();
  await fill('Message', '   ');
  await press('Send Message');
  await eventually(() => field('Message')).toHaveAccessibleDescription(/Please write your message/);
  await eventually(() => field('Message')).toHaveFocus();
  await expectAccessible();

  await fill('Message', 'May we bring a <b>guitar</b>?');
  const held = network.holdNext('/v2/gv/contact');
  await press('Send Message');
  await screen.findByRole('button', { name: 'Loading' });
  await (await held).pass();

  await see('Message successfully sent');
  await eventually(() => button('Contact us')).toHaveFocus();
  await eventually(server.inbox).toMatchObject([
    {
      to: 'hello@azure-wake.example',
      subject: expect.stringContaining('Lena Marsh about booking AZ-1001'),
      text: expect.stringContaining('May we bring a <b>guitar</b>?'),
    },
  ]);
});

test('a new password on another device signs this one out, and its message waits', async () => {
  await openContact();
  await fill('Message', 'Hello');
  const body = {
    oldPassword: PASSWORD,
    newPassword: 'following-seas',
    confirmNewPassword: 'following-seas',
  };
  await server.call('POST /v2/user/change-password', { as: 'lead@example.com', body });

  await press('Send Message');
  await eventually(() => location.pathname).toBe('/auth/login');
  await eventually(() => screen.queryByRole('dialog')).toBeNull();
  await signIn('lead@example.com', 'following-seas');
  await press('Contact us');
  await eventually(() => field('Message')).toHaveValue('Hello');
});
