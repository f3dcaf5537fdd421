import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { HAS_WEBKIT } from '../scripts/system-programs.js';
import { CARDS } from './card-form';
import { PASSWORD } from './demo';
import { openFirefox } from './engines/firefox';
import { Programs } from './engines/programs';
import type { Tab } from './engines/tab';
import { openWebKit } from './engines/webkit';
import { PHONE, expect, testWithDemo } from './fixtures';
import { MAYA, stored } from './passenger-form';
import { intents } from './stripe-simulator';

const test = testWithDemo.extend<{ deadEnd: number; programs: Programs }>({
  // A proxy that hangs up, so that a browser's own calls home never leave the machine.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  deadEnd: async ({}, use) => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use((server.address() as AddressInfo).port);
    server.close();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  programs: async ({}, use) => {
    const programs = await Programs.create();
    await use(programs);
    await programs.stopAll();
  },
});

const field = (label: string) => `//input[@id = //label[. = "${label}"]/@for]`;
const cardField = (title: string) => `//iframe[@title = "${title}"]`;
const link = (words: string) => `//a[contains(., "${words}")]`;
const button = (name: string) =>
  `//button[normalize-space() = "${name}"][not(@disabled or @aria-disabled = "true")]`;

const eventually = (tab: Tab, expression: string) => expect.poll(() => tab.evaluate(expression));
const see = (tab: Tab, words: string) =>
  eventually(tab, 'document.body.innerText').toContain(words);

async function fill(tab: Tab, target: string, text: string) {
  await tab.click(target);
  await tab.type(text);
}

async function look(tab: Tab, name: string) {
  await writeFile(test.info().outputPath(`${name}.png`), await tab.screenshot());
  expect(await tab.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    PHONE.width,
  );
}

for (const [name, openBrowser] of Object.entries({ WebKit: openWebKit, Firefox: openFirefox })) {
  test(`in ${name}, a guest signs in, saves a passenger, pays, and opens the trip with the server gone`, async ({
    demo,
    deadEnd,
    programs,
  }) => {
    test.skip(openBrowser === openWebKit && !HAS_WEBKIT, 'WebKitGTK needs Linux.');
    const tab = await openBrowser(programs, deadEnd);

    await test.step('signing in', async () => {
      await tab.open(demo.url);
      await fill(tab, field('Email'), 'lead@example.com');
      await fill(tab, field('Password'), PASSWORD);
      await tab.click(button('Sign in'));
      await see(tab, 'days to go');
      await look(tab, 'home');
    });

    await test.step('saving a passenger', async () => {
      await tab.click(link('See your crew'));
      await tab.click(link('Maya'));
      await fill(tab, field('City of birth'), 'Łódź');
      await expect.poll(() => stored(demo, MAYA)).toMatchObject({ birth_city: 'Łódź' });
      await see(tab, 'Saved');
      await look(tab, 'form');
    });

    await test.step('paying', async () => {
      const pay = button('Pay €2,400.00');
      await tab.open(`${demo.url}/booking/AZ-1001/payment`);
      await tab.click(button('Pay via Credit Card'));
      await tab.click(button('Pay'));
      await see(tab, 'Confirm Payment');
      await tab.click(button('Submit'));
      // The button is enabled once the card's frames have loaded.
      await eventually(tab, `document.evaluate('boolean(${pay})', document).booleanValue`).toBe(
        true,
      );
      await fill(tab, field('Name on card'), 'Lena Marsh');
      await fill(tab, cardField('Card number'), CARDS.german);
      await fill(tab, cardField('Expiry date'), '1249');
      await fill(tab, cardField('CVC'), '123');
      await look(tab, 'checkout');
      await tab.click(pay);
      await see(tab, 'Thank you');
      expect(await intents(demo)).toEqual(['240000 eur succeeded']);
    });

    await test.step('opening the trip with the server gone', async () => {
      await eventually(tab, 'Boolean(navigator.serviceWorker.controller)').toBe(true);
      await demo.stop();
      await tab.open(demo.url);
      await see(tab, 'days to go');
      await see(tab, 'Last updated');
      await tab.click(link('See your crew'));
      await see(tab, 'country of residence, passport number');
      await look(tab, 'offline');
    });

    // The last error is the test's own, which shows that the others would have been heard.
    await tab.evaluate(`void setTimeout(() => { throw new Error('The end'); })`);
    await expect.poll(tab.errors).toEqual(['Error: The end']);
  });
}
