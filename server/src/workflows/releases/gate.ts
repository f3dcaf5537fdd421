import type { ReleaseManifest } from '@gangway/shared/contract';
import semver from 'semver';
import { SHELL } from './build';

const SHARED = { platform: 'platform', react: 'React', runtime: 'federation runtime' };

function nameOf({ remote, id }: ReleaseManifest): string {
  return `${remote} ${id}`;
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
  return [...versions, ...modules];
}

/** Why a release cannot go beside those that guests are served, canaries included. */
export function objections(candidate: ReleaseManifest, served: ReleaseManifest[]): string[] {
  if (candidate.remote !== SHELL) {
    return served
      .filter(({ remote }) => remote === SHELL)
      .flatMap((shell) => mismatches(shell, candidate));
  }
  const remotes = served.filter(({ remote }) => remote !== SHELL);
  const absent = [...new Set(candidate.mounts.map(({ remote }) => remote))]
    .filter((name) => !remotes.some(({ remote }) => remote === name))
    .map((name) => `${nameOf(candidate)} mounts ${name}, which has no live release`);
  return [...remotes.flatMap((release) => mismatches(candidate, release)), ...absent];
}
