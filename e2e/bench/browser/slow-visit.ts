import type { Browser, BrowserContextOptions, Page, Request } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE, signIn } from '../../fixtures';

declare global {
  interface Window {
    /** Kept by `in-page.js`. */
    measured: { headings: Record<string, number>; layoutShift: number; pressedAt: number };
  }
}

/** 1.6 Mbit/s down, 750 kbit/s up, and 150 ms before each reply. */
export const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

const QUIET_MS = 500;
const MOST_WAIT_MS = 60_000;

export const SUMMARY = '/booking/AZ-1001/summary';

/** A browser with nothing in its cache. */
export interface Guest {
  browser: Browser;
  options: BrowserContextOptions;
}

/** Keeps what signing in leaves in a browser, except for the cache. */
export async function signedIn({ browser, options }: Guest, email: string): Promise<Guest> {
  const context = await browser.newContext(options);
  await signIn(await context.newPage(), email);
  const storageState = await context.storageState();
  await context.close();
  return { browser, options: { ...options, storageState } };
}

/** Waits until no download has been open for a while. A report never ends, as nobody reads its answer. */
function watchRequests(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  let lastChange = Date.now();
  page.on('request', (request) => request.method() === 'GET' && open.add(request));
  const close = (request: Request) => {
    open.delete(request);
    lastChange = Date.now();
  };
  page.on('requestfinished', close).on('requestfailed', close);
  return async () => {
    const deadline = Date.now() + MOST_WAIT_MS;
    do {
      if (Date.now() > deadline) {
        throw new Error(`Still loading: ${[...open].map((request) => request.url()).join(', ')}`);
      }
      await sleep(QUIET_MS);
    } while (open.size > 0 || Date.now() - lastChange < QUIET_MS);
  };
}

/** Runs `measure` in a new tab with a cold cache, on the slow link unless a proxy is that link. */
export async function slowVisit<Measured>(
  { browser, options }: Guest,
  measure: (page: Page, settled: () => Promise<void>) => Promise<Measured>,
): Promise<Measured> {
  const context = await browser.newContext({
    viewport: PHONE,
    serviceWorkers: 'block',
    ...options,
  });
  try {
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    await devTools.send('Network.enable');
    if (!options.proxy) await devTools.send('Network.emulateNetworkConditions', SLOW_LINK);
    await page.addInitScript({ path: `${import.meta.dirname}/in-page.js` });
    return await measure(page, watchRequests(page));
  } finally {
    await context.close();
  }
}

/** When this heading was last painted anew, by the page's clock. */
export async function paintedAt(page: Page, name: string): Promise<number> {
  const time = await page.waitForFunction((text) => window.measured.headings[text] ?? 0, name, {
    polling: 100,
  });
  return time.jsonValue();
}

/** The files of releases that the page has asked for, whether or not its cache had them. */
export async function filesOf(page: Page): Promise<PerformanceResourceTiming[]> {
  const entries = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  );
  return entries.filter(({ name }) => name.includes('/releases/') && !name.includes('.json'));
}
