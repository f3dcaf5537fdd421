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

/** Whether the page should load at once at this address. The site's root leads to a summary. */
export function isNeededAt(path: string, pathname: string): boolean {
  return pathsOverlap(path, /^\/(booking\/?)?$/.test(pathname) ? `${IN_BOOKING}summary` : pathname);
}
