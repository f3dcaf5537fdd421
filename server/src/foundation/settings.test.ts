import { expect, test } from '@jest/globals';
import { readSettings } from './settings';

const REQUIRED = {
  PUBLIC_URL: 'https://guests.example/',
  GANGWAY_SECRET: 'x'.repeat(32),
  SMTP_URL: 'smtp://mail.example:587',
};

test('an operator needs three settings, and an empty one counts as not set', () => {
  expect(readSettings({ ...REQUIRED, PORT: '', DATABASE_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'https://guests.example',
    databaseUrl: undefined,
    trustProxy: false,
    minPasswordLength: 6,
  });
});

test('an operator is told of every missing setting at once', () => {
  expect(() => readSettings({})).toThrow(
    'PUBLIC_URL is missing; GANGWAY_SECRET is missing; SMTP_URL is missing',
  );
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'guests.example'],
  ['PUBLIC_URL', 'https://example.com/guests'],
  ['API_URL', 'ftp://api.example'],
  ['GANGWAY_SECRET', 'hunter2'],
  ['SMTP_URL', 'ann:hunter2@mail.example'],
  ['DATABASE_URL', 'mysql://ann:hunter2@db.example/gangway'],
  ['TRUST_PROXY', '1'],
  ['TRUST_PROXY', 'yes'],
  ['MIN_PASSWORD_LENGTH', '0'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without repeating a secret', (name, value) => {
  const read = () => readSettings({ ...REQUIRED, [name]: value });
  expect(read).toThrow(`Check the settings: ${name} must`);
  expect(read).not.toThrow('hunter2');
});

test.each([
  ['true', true],
  ['false', false],
  ['10.0.0.0/8, ::1,loopback', '10.0.0.0/8, ::1,loopback'],
])('an operator can set TRUST_PROXY to %s', (TRUST_PROXY, trustProxy) => {
  expect(readSettings({ ...REQUIRED, TRUST_PROXY }).trustProxy).toBe(trustProxy);
});

const STRIPE = {
  STRIPE_SECRET_KEY: 'sk_test_hunter2',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_1',
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
};
const LIVE = {
  ...STRIPE,
  STRIPE_SECRET_KEY: 'sk_live_hunter2',
  STRIPE_PUBLISHABLE_KEY: 'pk_live_1',
};
const DATABASE_URL = 'postgres://db.example/gangway';

test('an operator can go without Stripe, try it with test keys, and go live on PostgreSQL', () => {
  expect(readSettings(REQUIRED).stripe).toBeUndefined();
  expect(readSettings({ ...REQUIRED, ...STRIPE }).stripe.publishableKey).toBe('pk_test_1');
  expect(readSettings({ ...REQUIRED, ...LIVE, DATABASE_URL }).stripe.publishableKey).toBe(
    'pk_live_1',
  );
});

test.each([
  [
    { STRIPE_SECRET_KEY: 'sk_test_hunter2' },
    /PUBLISHABLE_KEY is missing.*WEBHOOK_SECRET is missing/,
  ],
  [{ ...STRIPE, STRIPE_PUBLISHABLE_KEY: 'sk_test_hunter2' }, 'PUBLISHABLE_KEY must start with pk_'],
  [{ ...STRIPE, STRIPE_PUBLISHABLE_KEY: 'pk_live_1' }, 'PUBLISHABLE_KEY must be a test key'],
  [LIVE, 'DATABASE_URL is needed with a live Stripe key'],
  [{ ...LIVE, DATABASE_URL, STRIPE_API_URL: 'http://127.0.0.1:1' }, 'STRIPE_API_URL must not be'],
])('Stripe settings that do not fit together are refused by name (%#)', (env, problem) => {
  const read = () => readSettings({ ...REQUIRED, ...env });
  expect(read).toThrow(problem);
  expect(read).not.toThrow('hunter2');
});
