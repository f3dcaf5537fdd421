import { pathClashes } from './path-clashes';
import { missingCalls } from './server-calls';
import {
  pagesOf,
  pathsOverlap,
  standingPages,
  type ReleaseManifest,
} from '@gangway/shared/contract';
import semver from 'semver';
import { SHELL } from './build';

const SHARED = { platform: 'platform', react: 'React', runtime: 'federation runtime' };

function nameOf({ remote, id }: ReleaseManifest): string {
  return `${remote} ${id}`;
}

function hasPage(release: ReleaseManifest, wanted: string): boolean {
  return pagesOf(release.remote, release).some(
    ({ path, module }) => pathsOverlap(path, wanted) && release.exposes[module],
  );
}

/** Why a remote's release cannot run in a shell's. Empty when it can. */
export function mismatches(shell: ReleaseManifest, release: ReleaseManifest): string[] {
  const names: Record<string, string> = SHARED;
  const versions = Object.keys({ ...SHARED, ...release.requires }).flatMap((key) => {
    const [range, version, what] = [release.requires[key], shell.provides[key], names[key] ?? key];
    if (!range) return `${nameOf(release)} does not say which ${what} it needs`;
    if (version && semver.satisfies(version, range)) return [];
    return `${nameOf(release)} needs ${what} ${range}, but ${nameOf(shell)} has ${version ?? 'none'}`;
  });
  const modules = shell.mounts
    .filter(({ remote, module }) => remote === release.remote && !release.exposes[module])
    .map(({ module }) => `${nameOf(release)} lacks ${module}, which ${nameOf(shell)} mounts`);
  // A shell of format 1 names the modules of its pages among its mounts.
  const pages = (shell.format === 1 ? [] : standingPages(release.remote))
    .filter(({ path }) => !hasPage(release, path))
    .map(
      ({ path }) => `${nameOf(release)} has no page at ${path}, which ${nameOf(shell)} links to`,
    );
  return [...versions, ...modules, ...pages];
}

/** Why a release cannot go beside those that guests are served, canaries included. */
export function objections(
  candidate: ReleaseManifest,
  served: ReleaseManifest[],
  liveRemotes: string[],
): string[] {
  const shells = served.filter(({ remote }) => remote === SHELL);
  const remotes = served.filter(({ remote }) => remote !== SHELL);
  const own = [...missingCalls(candidate), ...pathClashes(candidate, remotes)].map(
    (problem) => `${nameOf(candidate)} ${problem}`,
  );
  if (candidate.remote !== SHELL) {
    return [...shells.flatMap((shell) => mismatches(shell, candidate)), ...own];
  }
  const absent = [...new Set(candidate.mounts.map(({ remote }) => remote))]
    .filter((name) => !liveRemotes.includes(name))
    .map((name) => `${nameOf(candidate)} mounts ${name}, which has no live release`);
  return [...remotes.flatMap((release) => mismatches(candidate, release)), ...absent, ...own];
}
