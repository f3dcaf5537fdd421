import { useEffect, useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { topDialog, useOpenDialog } from './use-open-dialog';

/** What the router keeps in the browser's history, with our mark. */
type Entry = { key?: string; isSpare?: true } | null;

/** The entry that Back or Forward would leave. */
let current: Entry = null;

function pushSpareEntry() {
  current = history.state as Entry;
  if (current?.isSpare) return;
  current = { ...current, isSpare: true };
  history.pushState(current, '');
}

/** As Escape does, so a dialog that is busy can refuse. */
function dismiss(dialog: HTMLDialogElement) {
  if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
  else pushSpareEntry();
}

function onTraversal(event: PopStateEvent) {
  const [left, reached] = [current, event.state as Entry];
  current = reached;
  const isSamePage = left?.key === reached?.key && left?.isSpare !== reached?.isSpare;
  if (isSamePage) event.stopImmediatePropagation();
  const dialog = topDialog();
  if (dialog) dismiss(dialog);
  else if (isSamePage) history.go(reached?.isSpare ? 1 : -1);
}

/**
 * Makes Back close an open dialog, whichever remote's it is, by giving the page a spare entry in the
 * history. Taking that away as the dialog closes would race with a link followed from the dialog, so
 * it stays, and Back and Forward pass over it.
 */
export function BackClosesDialog(): null {
  const dialog = useOpenDialog();
  const location = useLocation();

  // A layout effect, so that it listens before the router does.
  useLayoutEffect(() => {
    addEventListener('popstate', onTraversal);
    return () => removeEventListener('popstate', onTraversal);
  }, []);
  useLayoutEffect(() => void (current = history.state as Entry), [location]);
  useEffect(() => {
    if (dialog?.open) pushSpareEntry();
  }, [dialog, location]);
  return null;
}
