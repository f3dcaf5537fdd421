import {
  choose,
  dialog,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  main,
  press,
  region,
  see,
  server,
  tick,
} from '@gangway/test-kit';
import { test } from '@jest/globals';
import { TOTP } from 'otpauth';
import { confirm, openOffice } from '../testing';

test('an admin adds a bank account, is told of a slip at its field, and removes it', async () => {
  await openOffice('/office/settings/brands/AZ');
  await press('Add a bank account');
  await fill('Name', 'Swiss account');
  await choose('Currency', 'CHF');
  await fill('Bank', 'Alpine Bank');
  await fill('Account holder', 'Azure Sailing');
  await press('Save');
  await eventually(() => field('Value').getAttribute('aria-invalid')).toBe('true');
  await expectAccessible();

  await fill('Value', 'CH93 0076 2011 6238 5295 7');
  await confirm('Save');
  await see('Alpine Bank · CHF', () => region('Bank accounts'));
  await press('Remove Swiss account');
  await confirm('Remove');
  await see(/^(?!.*Alpine)/, () => region('Bank accounts'));
});

test('an admin rewords a mail, sees it filled in, and resets it', async () => {
  await openOffice('/office/settings/mail');
  await press('Edit Payment receipt');
  await fill('Subject', 'Thank you kindly');
  await fill('Text', 'Hello\n\nFair winds');
  await press('Preview');
  await eventually(() => region('Preview').querySelectorAll('p').length).toBe(2);
  await see('Thank you kindly', () => region('Preview'));
  await press('Send me a test');
  await eventually(async () =>
    (await server.inbox()).map(({ subject }) => subject).join(),
  ).toContain('Thank you kindly');
  await confirm('Save');
  await see(/Payment receipt Your wordingThank you kindly/, main);

  await press('Reset Payment receipt');
  await confirm('Reset');
  await see(/^(?!.*Thank you kindly)/, main);
});

test('an admin rewords a mail in German, and the default stays as it was', async () => {
  await openOffice('/office/settings/mail');
  await choose('Language', 'Deutsch');
  await see('Zahlungsbeleg zur Buchung', main);
  await press('Edit Payment receipt');
  await fill('Subject', 'Danke für {{amount}}');
  await press('Preview');
  await see(/Danke für 450,00/, () => region('Preview'));
  await confirm('Save');
  await see(/Payment receipt Your wording\s*Danke für/, main);

  await choose('Language', 'Default');
  await see(/^(?!.*Danke für).*Payment receipt for booking/, main);
});

test('an admin erases a guest, after a warning of their trip', async () => {
  await openOffice('/office/settings/people');
  await fill('Email', 'crew@example.com');
  await press('Find');
  await press('Erase');
  await press('Erase for good');
  await see('AZ-1001', dialog);
  await tick('Yes, this is what I mean');
  await confirm('Erase for good');
  await see(/is erased/);
});

test('once an app is required, the office opens only after one is added', async () => {
  await openOffice('/office/settings/staff');
  await press('Require one of all staff');
  await confirm('Require one');
  await press('Add an authenticator app');
  await see('Scan this');
  await fill('Code', new TOTP({ secret: field('Key').value }).generate());
  await press('Turn on');
  await press('I have kept them');
  await follow('Your sign-in');
  await see('recovery codes left');
});
