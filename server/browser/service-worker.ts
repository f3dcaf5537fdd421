import {
  BROKEN_SHELL_PARAMETER,
  offlineFilesCall,
  paths,
  type KeepRequest,
  type ResponseOf,
} from '@gangway/shared/contract';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

// It keeps code, pictures and one copy of the page. It never sees a call to the API, nor the release map.

interface WorkerEvent {
  data: KeepRequest;
  waitUntil: (work: Promise<unknown>) => void;
}

/** The project's types are those of a page, which cannot be loaded beside a worker's. */
declare const self: {
  addEventListener: (name: string, listener: (event: WorkerEvent) => void) => void;
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
};

const [FILES, PAGE] = ['files', 'page'];
/** At a dock there is often a signal that carries nothing. */
const PATIENCE_SECONDS = 3;
const NEVER_CHANGES =
  /^\/(releases\/[^/]+\/(?!dev\/)[^/]+\/|brand-images\/|brand\.css|ops\/watcher\.js)/;
const GUEST_PAGE = /^\/(booking(\/|$)|$)/;

/** A preview, a fallback or a shell that is served from source must not outlast its tab. */
const PASSING_PAGE = /data-last|\/demo\/shell\//;

/** A shell of format 1 never asks for its page to be kept, so the one that it replaced would stay for good. */
async function forgetPageIfReplaced(response: Response) {
  const text = await response.text();
  if (text.includes('data-format="1"') && !PASSING_PAGE.test(text)) await caches.delete(PAGE);
}

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && NEVER_CHANGES.test(url.pathname),
  new CacheFirst({ cacheName: FILES }),
);

registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' &&
    GUEST_PAGE.test(url.pathname) &&
    !url.searchParams.has(BROKEN_SHELL_PARAMETER),
  new NetworkFirst({
    cacheName: PAGE,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        // Only `keep` writes the page, once its files are here too.
        cacheWillUpdate: () => Promise.resolve(null),
        cacheKeyWillBeUsed: () => Promise.resolve(paths.firstBooking),
        async fetchDidSucceed({ response }) {
          void forgetPageIfReplaced(response.clone());
          // A proxy's error is no better than no signal.
          return (response.status >= 500 && (await caches.match(paths.firstBooking))) || response;
        },
      },
    ],
  }),
);

/** Keeps today's releases and these pictures, and drops the files of any other release. */
async function keep({ pictures, running }: KeepRequest): Promise<void> {
  const [page, listing] = await Promise.all([
    fetch(paths.firstBooking, { headers: { accept: 'text/html' } }),
    fetch(offlineFilesCall.path),
  ]);
  if (!listing.ok || !page.ok) return;
  const text = await page.text();
  const files = (await listing.json()) as ResponseOf<typeof offlineFilesCall>;
  // What the tab could not run, or a deploy between the two responses, must not replace a copy that works.
  const listed = Object.keys(files).flatMap(
    (url) => /^\/releases\/[^/]+\/([^/]+)/.exec(url)?.[1] ?? [],
  );
  if (PASSING_PAGE.test(text) || ![...running, ...listed].every((id) => text.includes(`"${id}"`)))
    return;
  const cache = await caches.open(FILES);
  const add = async (url: string, integrity = '') =>
    (await cache.match(url)) ?? cache.add(new Request(url, { integrity }));

  // One at a time, so that the guest's own requests are not held up.
  for (const [url, integrity] of Object.entries(files)) await add(url, integrity);
  const sheet = /href="(\/brand\.css[^"]*)"/.exec(text)?.[1]?.replaceAll('&amp;', '&');
  await Promise.allSettled(
    [...pictures, sheet ?? ''].filter((url) => NEVER_CHANGES.test(url)).map((url) => add(url)),
  );
  const marked = new Response(text.replace('<html', '<html data-kept'), page);
  await (await caches.open(PAGE)).put(paths.firstBooking, marked);

  for (const request of await cache.keys()) {
    const { pathname, search } = new URL(request.url);
    if (!pathname.startsWith('/brand') && !(pathname + search in files))
      await cache.delete(request);
  }
}

/** One at a time, so that a slow one cannot drop the files of the next. A failure is made good by the tab's next request. */
let keeping = Promise.resolve();
const keepInTurn = (request: KeepRequest) =>
  (keeping = keeping.then(() => keep(request)).catch(() => undefined));

async function install() {
  if (!(await caches.match(paths.firstBooking))) await keepInTurn({ pictures: [], running: [] });
  await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(keepInTurn(event.data)));
