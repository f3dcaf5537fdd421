import { useEffect, useState } from 'react';

export function topDialog(): HTMLDialogElement | null {
  const open = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')];
  return open.find((dialog) => dialog.contains(document.activeElement)) ?? open.at(-1) ?? null;
}

/** The dialog that is on top, whichever remote has opened it. */
export function useOpenDialog(): HTMLDialogElement | null {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  useEffect(() => {
    const observer = new MutationObserver(() => setDialog(topDialog()));
    observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    setDialog(topDialog());
    return () => observer.disconnect();
  }, []);
  return dialog;
}
