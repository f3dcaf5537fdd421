import semver from 'semver';

const versionOf = ([line = '']: string[]) => line.replace('version ', '');

/** Judges two descriptions by `describeSurface`, for what the types alone do not say. */
export function platformBreaks(before: string[], after: string[]): string[] {
  const lost = before.filter((line) => line.startsWith('token ') && !after.includes(line));
  const [was, now] = [versionOf(before), versionOf(after)];
  // The release gate compares versions, so a change under the same one would slip through it.
  const hasChanged = before.slice(1).join() !== after.slice(1).join();
  const range = hasChanged ? `^${semver.inc(was, 'minor')}` : `^${was}`;
  return [
    ...lost.map((line) => `${line} is gone`),
    ...(semver.satisfies(now, range)
      ? []
      : [`shared/package.json is ${now}, and must be ${range}`]),
  ];
}
