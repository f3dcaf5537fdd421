import { afterEach, expect, test } from '@jest/globals';
import { addBooking, addUser, tokenOf } from '../testing/fixtures';
import { startTestServer, type TestServer } from '../testing/test-server';

let server: TestServer;
afterEach(() => server.stop());

const policy = async () =>
  (await server.call('GET /healthz')).headers.get('content-security-policy');

test('without Stripe keys the page is told, and a card payment is refused with the cause', async () => {
  server = await startTestServer();
  const lead = await addUser(server);
  const { id: bookingId } = await addBooking(server, { lead });
  const token = await tokenOf(server, lead);

  const summary = await server.call('GET /v2/gv/summary', { token });
  expect(summary.body.data.guestBooking.acceptsCards).toBe(false);
  const body = { bookingId, amount: 100 };
  expect(await server.call('POST /v2/payment-stripe', { token, body })).toMatchObject({
    status: 400,
    body: { errorMessage: expect.stringContaining('Card payments are not available') },
  });
  expect(await policy()).not.toContain('stripe');
});

test("with Stripe keys the page may load Stripe's card form", async () => {
  server = await startTestServer({
    STRIPE_SECRET_KEY: 'sk_test_1',
    STRIPE_PUBLISHABLE_KEY: 'pk_test_1',
    STRIPE_WEBHOOK_SECRET: 'whsec_1',
  });
  expect((await policy()).split(';')).toEqual(
    expect.arrayContaining([
      "script-src 'self' https://js.stripe.com https://*.js.stripe.com",
      "frame-src 'self' https://js.stripe.com https://*.js.stripe.com https://hooks.stripe.com",
      "connect-src 'self' https://api.stripe.com",
    ]),
  );
});
