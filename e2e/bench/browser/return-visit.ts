import type { Demo } from '../../demo';
import type { Result } from '../result';
import { median } from '../statistics';
import { startSlowProxy } from './slow-proxy';
import { SUMMARY, paintedAt, slowVisit, type Guest } from './slow-visit';

const ROUNDS = 7;
const [MOST_RATIO, MOST_SHIFT] = [0.25, 0.02];

/** A cold visit, and then another with the service worker and all that the first one kept. */
export async function returnVisit(demo: Demo, { browser, options }: Guest): Promise<Result[]> {
  const proxy = await startSlowProxy(demo.url);
  const guest: Guest = {
    browser,
    options: { ...options, serviceWorkers: 'allow', proxy: { server: proxy.url } },
  };
  const [cold, again, shifts]: [number[], number[], number[]] = [[], [], []];

  for (let round = 0; round < ROUNDS; round++) {
    await slowVisit(guest, async (page, settled) => {
      async function visit() {
        await page.goto(SUMMARY, { waitUntil: 'commit' });
        const ms = Math.round(await paintedAt(page, 'Booking Summary'));
        await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
          timeout: 60_000,
        });
        await settled();
        return ms;
      }
      cold.push(await visit());
      await page.goto('about:blank');
      again.push(await visit());
      shifts.push(await page.evaluate(() => window.measured.layoutShift));
    });
  }
  proxy.close();

  const [ratio, shift] = [median(again) / median(cold), Math.max(...shifts)];
  return [
    {
      measure: 'Repeat visit to the summary, against a cold one',
      target: `at most ${MOST_RATIO}`,
      measured: ratio.toFixed(2),
      figures: `${median(again)} ms against ${median(cold)} ms`,
      isMet: ratio <= MOST_RATIO,
      samples: { cold, again },
    },
    {
      measure: 'Layout shift on a repeat visit',
      target: `under ${MOST_SHIFT}`,
      measured: shift.toFixed(3),
      figures: `the worst of ${ROUNDS}`,
      isMet: shift < MOST_SHIFT,
    },
  ];
}
