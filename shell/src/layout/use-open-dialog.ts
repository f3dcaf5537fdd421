import { useSyncExternalStore } from 'react';

export function topDialog(): HTMLDialogElement | null {
  const open = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')];
  return open.find((dialog) => dialog.contains(document.activeElement)) ?? open.at(-1) ?? null;
}

function subscribe(listener: () => void) {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
  return () => observer.disconnect();
}

/** The dialog that is on top, whichever remote has opened it. */
export function useOpenDialog(): HTMLDialogElement | null {
  return useSyncExternalStore(subscribe, topDialog);
}
