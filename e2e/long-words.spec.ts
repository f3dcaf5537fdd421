import type { Page } from '@playwright/test';
import { PASSWORD } from './demo';
import { expect, expectAccessible, test } from './fixtures';

test.use({ viewport: { width: 320, height: 640 }, locale: 'de-DE', actionTimeout: 20_000 });

/**
 * Turns each catalogue, as the page reads it, into a pseudo-language: the English, in brackets and
 * half as long again. The files cannot be changed on their way, since their hashes are checked.
 */
function stretchCatalogues() {
  const parse = JSON.parse;
  const padding = (text: string) =>
    'ö'.repeat(Math.max(6, text.length / 2)).replace(/.{1,14}/g, ' $&');
  JSON.parse = (json, reviver) => {
    const value = parse(json, reviver);
    for (const key of value?.pluralForms ? Object.keys(value.texts) : []) {
      const text = key.replace(/^[a-z]+\|/, '');
      value.texts[key] = value.texts[key].map(() => `[${text}${padding(text)}]`);
    }
    return value;
  };
}

/** Stretched texts that leave the screen, or the box that is drawn around them. */
function textsThatDoNotFit() {
  const misfits: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, textContent } = texts.currentNode;
    const isShown = parentElement!.checkVisibility() && parentElement!.offsetWidth > 1;
    if (!isShown || !textContent!.includes('öö')) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = parentElement!.closest('button, a, li, dialog, body')!.getBoundingClientRect();
    if (text.left < Math.max(0, box.left) - 1 || text.right > Math.min(innerWidth, box.right) + 1)
      misfits.push(textContent!);
  }
  return misfits;
}

const stretched = (text: string) => new RegExp(`\\[${text} ö`);
const press = (page: Page, role: 'button' | 'link', name: string) =>
  page
    .getByRole(role, { name: stretched(name) })
    .first()
    .click();

test('a language of long words fits a phone of 320 px', async ({ page }, testInfo) => {
  async function look(heading: string) {
    await expect(page.getByRole('heading', { name: stretched(heading) }).first()).toBeVisible();
    await page.screenshot({ path: testInfo.outputPath(`${heading}.png`), fullPage: true });
    expect.soft(await page.evaluate(textsThatDoNotFit), heading).toEqual([]);
    await expectAccessible(page);
  }
  await page.addInitScript(stretchCatalogues);

  await page.goto('/booking/AZ-1001/summary');
  await look('Welcome aboard');
  await page.getByLabel(stretched('Email')).fill('lead@example.com');
  await page.getByLabel(stretched('Password')).fill(PASSWORD);
  await press(page, 'button', 'Sign in');
  await look('Booking Summary');

  await press(page, 'link', 'Back');
  // The menu's labels come with the release map, and stay German.
  const guests = page.getByRole('link', { name: 'Gästedaten' });
  await guests.waitFor();
  expect.soft(await page.evaluate(textsThatDoNotFit), 'home').toEqual([]);
  await guests.click();
  await look('Guests Details');
  await page
    .getByRole('list', { name: stretched('Guests') })
    .getByRole('link')
    .first()
    .click();
  for (const step of ['Details', 'Passport', 'Contact', 'Optional']) {
    await page
      .getByRole('list', { name: stretched('Steps') })
      .getByRole('button', { name: stretched(step) })
      .click();
    expect.soft(await page.evaluate(textsThatDoNotFit), step).toEqual([]);
    await page.screenshot({ path: testInfo.outputPath(`${step}.png`), fullPage: true });
    await expectAccessible(page);
  }

  await page.goto('/booking/AZ-1001/services');
  await look('Optional Extras');
  await page.goto('/bank-transfer/AZ-1001');
  await look('Bank Transfer');

  await page.goto('/booking/AZ-1001/payment');
  await look('Payment');
  await press(page, 'button', 'Pay via Credit Card');
  await press(page, 'button', 'Pay');
  await look('Confirm Payment');
  await press(page, 'button', 'Submit');
  await page.getByLabel(stretched('Name on card')).waitFor();
  expect(await page.evaluate(textsThatDoNotFit)).toEqual([]);
});
