import type { Demo } from '../../demo';
import type { Result } from '../result';
import { slowVisit, type Guest } from './slow-visit';

const LIMIT = 0.02;
const VIEWPORTS = [
  { width: 360, height: 740 },
  { width: 1280, height: 800 },
];

function shiftOf(guest: Guest, path: string, viewport: (typeof VIEWPORTS)[number]) {
  return slowVisit({ ...guest, options: { ...guest.options, viewport } }, async (page, settled) => {
    await page.goto(path, { waitUntil: 'commit' });
    await page.locator('h1').waitFor();
    await settled();
    if (new URL(page.url()).pathname !== path) throw new Error(`${path} led to ${page.url()}.`);
    const shift = await page.evaluate(() => window.measured.layoutShift);
    // A zero counts only if a real shift would have shown.
    await page.evaluate(() => (document.body.style.paddingTop = '200px'));
    await page.waitForFunction((before) => window.measured.layoutShift > before, shift);
    return shift;
  });
}

export async function layoutShift(demo: Demo, stranger: Guest, lead: Guest): Promise<Result> {
  const { booking_passengers: places } = await demo.booking('lead@example.com', 'AZ-1001');
  const booking = '/booking/AZ-1001';
  const pages: Record<string, [Guest, string]> = {
    'sign-in': [stranger, '/auth/login'],
    landing: [lead, `${booking}/landing`],
    summary: [lead, `${booking}/summary`],
    guests: [lead, `${booking}/details`],
    'passenger form': [lead, `${booking}/details/${places[0].id}/edit`],
    payment: [lead, `${booking}/payment`],
    extras: [lead, `${booking}/services`],
    'bank transfer': [stranger, '/bank-transfer/AZ-1001'],
  };

  const shifts: [name: string, shift: number][] = [];
  for (const [name, [guest, path]] of Object.entries(pages)) {
    for (const viewport of VIEWPORTS) {
      shifts.push([`${name} at ${viewport.width} px`, await shiftOf(guest, path, viewport)]);
    }
  }
  const [name, worst] = shifts.reduce((most, next) => (next[1] > most[1] ? next : most));
  return {
    measure: 'Layout shift on any guest page',
    target: `under ${LIMIT}`,
    measured: worst.toFixed(4),
    figures: `${name}, the worst of ${shifts.length} loads`,
    isMet: worst < LIMIT,
    samples: Object.fromEntries(shifts.map(([load, shift]) => [load, [shift]])),
  };
}
