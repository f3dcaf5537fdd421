import {
  isBookingPage,
  pagesOf,
  pathsOverlap,
  type ReleaseManifest,
} from '@gangway/shared/contract';
import { SERVER_CALLS } from './server-calls';

/** The first parts of the shell's own paths, and of the server's. */
const RESERVED = new Set([
  ...['auth', 'booking', 'office', 'vp', 'demo', 'ops', 'metrics', 'brand-images'],
  ...SERVER_CALLS.map((call) => call.split('/')[1]),
]);

function isReserved(path: string, remote: string): boolean {
  const [, first = '', , page = ''] = path.split('/');
  // The summary may put the trip around the shell's menu.
  if (isBookingPage(path))
    return page.startsWith(':') || (page === 'landing' && remote !== 'summary');
  return first.startsWith(':') || /^v\d+$/.test(first) || RESERVED.has(first);
}

/** What is wrong with a release's pages, beside those of the other remotes. */
export function pathClashes(candidate: ReleaseManifest, served: ReleaseManifest[]): string[] {
  const pages = candidate.pages ?? [];
  const taken = served
    .filter(({ remote }) => remote !== candidate.remote)
    .flatMap((other) =>
      pagesOf(other.remote, other).map(({ path }) => ({ path, by: other.remote })),
    );

  return pages.flatMap(({ path, module }, at) => {
    if (isReserved(path, candidate.remote)) return `declares ${path}, which is reserved`;
    if (!candidate.exposes[module]) return `declares ${path}, but does not expose ${module}`;
    const own = pages.slice(0, at).map((page) => ({ path: page.path, by: candidate.remote }));
    const clash = [...taken, ...own].find((other) => pathsOverlap(other.path, path));
    return clash ? `declares ${path}, which collides with ${clash.path} of ${clash.by}` : [];
  });
}
