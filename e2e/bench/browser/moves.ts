import type { Result } from '../result';
import { median } from '../statistics';
import { SUMMARY, filesOf, paintedAt, slowVisit, type Guest } from './slow-visit';

const ROUNDS = 5;
const PAGES = ['Guests Details', 'Payment', 'Optional Extras'];
/** From a finger's landing to its lifting. */
const PRESS_MS = 80;

function moveAbout(guest: Guest) {
  return slowVisit(guest, async (page, settled) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(SUMMARY, { waitUntil: 'commit' });
    await paintedAt(page, 'Booking Summary');
    await settled();

    const filesAtRest = (await filesOf(page)).length;
    const times: number[] = [];
    for (const name of PAGES) {
      await page.getByRole('navigation').getByRole('link', { name }).click({ delay: PRESS_MS });
      const painted = await paintedAt(page, name);
      times.push(Math.round(painted - (await page.evaluate(() => window.measured.pressedAt))));
    }
    const later = (await filesOf(page)).slice(filesAtRest);
    return { times, files: later.filter(({ name }) => /\.(js|css)$/.test(name)).length };
  });
}

export async function moves(guest: Guest): Promise<Result> {
  const times: number[] = [];
  let files = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const visit = await moveAbout(guest);
    times.push(...visit.times);
    files += visit.files;
  }
  return {
    measure: 'Moving to another remote after idle',
    target: 'no script or stylesheet',
    measured: `${files} files`,
    figures: `${median(times)} ms from the start of an ${PRESS_MS} ms press; ${times.length} moves`,
    isMet: files === 0,
    samples: { 'move, ms': times },
  };
}
