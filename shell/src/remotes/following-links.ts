import { use } from 'react';
import { useLocation } from 'react-router-dom';
import { pagesNeededAt } from './declared-pages';
import { askOnce } from './release-map';
import { visitedRelease } from './visits';

/** Any longer, and the press would seem to have been missed. */
const LONGEST_HOLD_MS = 300;

let hold: Promise<unknown> | undefined;

function entersRemote({ target }: Event): boolean {
  const link = target instanceof Element ? target.closest('a') : null;
  if (link?.origin !== location.origin) return false;
  return pagesNeededAt(link.pathname).some(({ remote }) => !visitedRelease(remote));
}

// A press lasts about as long as the response takes. Hovering would be earlier still, but a pointer
// can rest on a link through a whole deploy.
document.addEventListener('pointerdown', (event) => entersRemote(event) && void askOnce(), true);

document.addEventListener(
  'click',
  (event) => {
    hold = entersRemote(event)
      ? Promise.race([askOnce(), new Promise((resolve) => setTimeout(resolve, LONGEST_HOLD_MS))])
      : undefined;
  },
  true,
);

/**
 * Spares the guest a flash of skeleton while the tab asks which release a link leads to. The router
 * navigates in a transition, so React keeps the old page for as long as this is suspended.
 */
export function HoldPage(): null {
  useLocation();
  if (hold) use(hold);
  return null;
}
