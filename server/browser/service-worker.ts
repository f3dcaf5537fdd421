import { offlineFilesCall, paths, type ResponseOf } from '@gangway/shared/contract';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

// It keeps code, pictures and one copy of the page. It never sees a call to the API, nor the release map.

interface WorkerEvent {
  data?: string[];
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
const PATIENCE_SECONDS = 5;
const NEVER_CHANGES =
  /^\/(releases\/[^/]+\/(?!dev\/)[^/]+\/|brand-images\/|brand\.css|ops\/watcher\.js)/;
const GUEST_PAGE = /^\/(booking(\/|$)|$)/;

/** A preview, a fallback or a shell that is served from source must not outlast its tab. */
async function isUsualPage(response: Response): Promise<boolean> {
  return response.ok && !/data-last|\/demo\/shell\//.test(await response.clone().text());
}

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && NEVER_CHANGES.test(url.pathname),
  new CacheFirst({ cacheName: FILES }),
);

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && GUEST_PAGE.test(url.pathname),
  new NetworkFirst({
    cacheName: PAGE,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        // Only `keep` writes the page, once its files are here too.
        cacheWillUpdate: () => Promise.resolve(null),
        cacheKeyWillBeUsed: () => Promise.resolve(paths.firstBooking),
        // A proxy's error is no better than no signal.
        fetchDidSucceed: async ({ response }) =>
          response.status < 500 ? response : ((await caches.match(paths.firstBooking)) ?? response),
      },
    ],
  }),
);

/** Keeps today's releases and these pictures, and drops the files of any other release. */
async function keep(pictures: string[] = []): Promise<void> {
  const [page, listing] = await Promise.all([
    fetch(paths.firstBooking, { headers: { accept: 'text/html' } }),
    fetch(offlineFilesCall.path),
  ]);
  if (!listing.ok || !(await isUsualPage(page))) return;
  const files = (await listing.json()) as ResponseOf<typeof offlineFilesCall>;
  const cache = await caches.open(FILES);
  const add = async (url: string, integrity = '') =>
    (await cache.match(url)) ?? cache.add(new Request(url, { integrity }));

  // One at a time, so that the guest's own requests are not held up.
  for (const [url, integrity] of Object.entries(files)) await add(url, integrity);
  const sheet = /href="(\/brand\.css[^"]*)"/
    .exec(await page.clone().text())?.[1]
    ?.replaceAll('&amp;', '&');
  await Promise.allSettled(
    [...pictures, sheet ?? ''].filter((url) => NEVER_CHANGES.test(url)).map((url) => add(url)),
  );
  await (await caches.open(PAGE)).put(paths.firstBooking, page);

  for (const request of await cache.keys()) {
    const { pathname, search } = new URL(request.url);
    if (!pathname.startsWith('/brand') && !(pathname + search in files))
      await cache.delete(request);
  }
}

self.addEventListener('install', (event) =>
  event.waitUntil(keep().then(self.skipWaiting.bind(self))),
);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) =>
  event.waitUntil(keep(event.data).catch(() => undefined)),
);
