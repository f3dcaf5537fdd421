import browserslist from 'browserslist';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import semver from 'semver';

/** MDN's record of which browser has which feature. */
export const features = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

const path = fileURLToPath(new URL('../../shared', import.meta.url));
// The list runs from new to old, so the last version of each browser stays.
const oldestBrowsers = new Map(
  browserslist(undefined, { path }).map((browser) => {
    const [name, version] = browser.split(' ');
    return [MDN_NAMES[name] ?? name, semver.coerce(version)];
  }),
);

/** The oldest browsers that lack a feature. Empty for one that MDN does not list. */
export function lacking(feature, { isPrefixed = false } = {}) {
  if (!feature?.__compat) return [];
  const hasCome = (since, version) => Boolean(since) && semver.coerce(since)?.compare(version) <= 0;
  const holds = (entry, version) =>
    hasCome(entry.version_added, version) &&
    !hasCome(entry.version_removed, version) &&
    !entry.flags &&
    !entry.alternative_name &&
    (isPrefixed || !entry.prefix);
  return [...oldestBrowsers]
    .filter(
      ([name, version]) =>
        ![feature.__compat.support[name] ?? []].flat().some((entry) => holds(entry, version)),
    )
    .map(
      ([name, { major, minor }]) =>
        `${features.browsers[name].name} ${major}${minor ? `.${minor}` : ''}`,
    );
}

/** Gives a rule the function that reports a feature if one of the oldest browsers lacks it. */
export function reporter(context, options) {
  return (node, name, feature) => {
    const browsers = lacking(feature, options).join(', ');
    if (browsers)
      context.report({ loc: node.loc, message: `${name} is missing from ${browsers}.` });
  };
}
