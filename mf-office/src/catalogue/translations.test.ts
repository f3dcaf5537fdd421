import {
  expectAccessible,
  field,
  fill,
  follow,
  main,
  press,
  see,
  server,
  tick,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { openOffice } from '../testing';

const TEXT = 'Safety waiver';
const colleagueSaves = (before, translation) =>
  server.asAdmin('POST /v2/office/catalogue/translations', {
    ...{ abbr: 'KW', language: 'de', kind: 'plain', text: TEXT, before, translation },
  });

test("an admin fills in a missing translation, and sees a colleague's before replacing it", async () => {
  await colleagueSaves('Sicherheitserklärung', '');
  await openOffice('/office/settings/brands/KW');
  await follow('German translations');
  await see(/Missing: 1 of/, main);
  await tick('Show only what is missing');
  await fill(TEXT, 'Haftungsverzicht');
  await follow('Kauri Winds');
  await follow('German translations');
  await see(/Missing: 1 of/, main);
  await colleagueSaves('', 'Verzichtserklärung');

  await press('Save');
  await see('Someone has meanwhile saved “Verzichtserklärung”', main);
  await expectAccessible();
  await press('Save');

  await see(/^(?!.*Someone has)/, main);
  await see('Every text is translated', main);
  expect(field(TEXT).value).toBe('Haftungsverzicht');
});

test("the demo's other brand is translated in full", async () => {
  await openOffice('/office/settings/brands/AZ/translations/de');
  await see('Every text is translated', main);
});
