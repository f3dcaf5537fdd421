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
