const IN_BOOKING = '/booking/:reference/';

export function isBookingPage(path: string): boolean {
  return path.startsWith(IN_BOOKING);
}

/** The menu knows the booking's reference, and nothing else to put in a path. */
export function isMenuPath(path: string): boolean {
  return isBookingPage(path) && !path.includes(':', IN_BOOKING.length);
}

/** Whether some address fits both. Either may be an address itself. */
export function pathsOverlap(one: string, other: string): boolean {
  const [ours = [], theirs = []] = [one, other].map((path) =>
    path.toLowerCase().split('/').filter(Boolean),
  );
  return (
    ours.length === theirs.length &&
    ours.every((part, at) => part === theirs[at] || part[0] === ':' || theirs[at]?.[0] === ':')
  );
}

/** The shell draws this page itself, unless the summary declares it. Its menu is then the page's children. */
export const LANDING_PATH = '/booking/:reference/landing';

/** Whether the page should load at once at this address. The site's root leads to a summary or a landing page. */
export function isNeededAt(path: string, pathname: string): boolean {
  if (/^\/(booking\/?)?$/.test(pathname))
    return path === `${IN_BOOKING}summary` || path === LANDING_PATH;
  return (
    pathsOverlap(path, pathname) || (path === LANDING_PATH && pathsOverlap(IN_BOOKING, pathname))
  );
}
