import type { BrowserContext } from '@playwright/test';
import { Linter } from 'eslint';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { features, lacking } from '../scripts/browser-lint/support.js';
import { ROOT } from './builds';
import { cardField, fillCard, openCardForm, payButton } from './card-form';
import { PHONE, expect, signIn, test } from './fixtures';
import { GUEST_LIST, MAYA, field, openPlace, saveStatus } from './passenger-form';

test.use({ viewport: PHONE });

function built(extension: string) {
  const workspaces = readdirSync(ROOT).filter((name) => /^(shell|mf-.*)$/.test(name));
  return workspaces.flatMap((workspace) =>
    readdirSync(join(ROOT, workspace, 'dist'))
      .filter((name) => name.endsWith(extension))
      .map((name) => ({
        name: `${workspace}/${name}`,
        text: readFileSync(join(ROOT, workspace, 'dist', name), 'utf8'),
      })),
  );
}

/** Takes from Chromium every global and member that MDN says one of the oldest browsers lacks. */
async function removeNewerFeatures(context: BrowserContext) {
  const owners = Object.entries({ ...features.api, ...features.javascript.builtins });
  const missing = owners.flatMap(([owner, feature]) =>
    lacking(feature).length > 0
      ? [['Window', owner]]
      : Object.keys(feature)
          .filter((member) => member !== owner && lacking(feature[member]).length > 0)
          .map((member) => [owner, member]),
  );
  await context.addInitScript((members) => {
    for (const [owner, member] of members) {
      const target = owner === 'Window' ? window : window[owner];
      delete target?.[member.replace(/_static$/, '')];
      delete target?.prototype?.[member];
    }
    const { supports } = CSS;
    CSS.supports = (...test) => !test.join().includes('color-mix') && supports(...test);
  }, missing);
  await context.route('**/main.css', async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/css',
      body: css.replace(/(color-mix|oklch)\(/g, 'unknown('),
    });
  });
}

test('without the features that iOS 15.4 lacks, a guest signs in, saves a passenger and pays', async ({
  page,
  context,
}, testInfo) => {
  await removeNewerFeatures(context);
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/summary');
  expect(await page.evaluate(() => ['timeout' in AbortSignal, 'toSorted' in []])).toEqual([
    false,
    false,
  ]);
  await expect(page.getByRole('main')).toContainText('Outstanding balance');

  await page.goto(GUEST_LIST);
  await openPlace(page, MAYA);
  await field(page, 'City of birth').fill('Lagos');
  await expect(saveStatus(page)).toHaveText('Saved');

  await page.goto('/booking/AZ-1001/services');
  await page
    .getByRole('article', { name: 'wine tasting' })
    .getByRole('button', { name: 'Book / pay here' })
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Lena Marsh' }).click();
  await page.screenshot({ path: testInfo.outputPath('extras.png') });
  await page.getByRole('button', { name: 'Submit' }).click();
  await openCardForm(page);
  await fillCard(page);
  await expect(payButton(page)).toBeEnabled();
  await page.screenshot({ path: testInfo.outputPath('card.png'), fullPage: true });
  await cardField(page, 'CVC').press('Enter');
  await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();

  const shades = await page.evaluate(() =>
    ['--brand', '--brand-deep', '--brand-tint'].map((name) =>
      getComputedStyle(document.body).getPropertyValue(name),
    ),
  );
  expect(shades).toEqual(['#0b5c8f', 'rgb(9,75,117)', 'rgb(235,242,246)']);
});

test('a browser that is older still is told so, and what to do', async ({ page }, testInfo) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'HTMLDialogElement'));
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'This browser is too old' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('you need iOS 15.4 or later');
  await expect(page.getByLabel('Password')).toHaveCount(0);
  await page.screenshot({ path: testInfo.outputPath('too-old.png') });
});

// Libraries are bundled as they come, and one piece of newer syntax stops a whole file.
test('what was built holds no syntax that iOS 15.4 cannot read, and the first script is ES5', () => {
  const tooNew = ['StaticBlock', 'Literal[regex.pattern=/\\(\\?<[=!]/]'];
  const problemsIn = (text: string, ecmaVersion: 5 | 2022 = 2022) =>
    new Linter()
      .verify(text, {
        languageOptions: { ecmaVersion, sourceType: 'script' },
        rules: { 'no-restricted-syntax': ['error', ...tooNew] },
      })
      .map(({ message }) => message);
  for (const sample of ['class A { static {} }', '/(?<!a)b/', '/a/v'])
    expect(problemsIn(sample)).toHaveLength(1);

  for (const { name, text } of built('.js')) {
    expect(problemsIn(text, name === 'shell/early.js' ? 5 : 2022), name).toEqual([]);
  }
  for (const { name, text } of built('.css')) {
    expect(text.match(/@media[^{]*([<>]|not ?\()[^{]*/g), name).toBeNull();
  }
});
