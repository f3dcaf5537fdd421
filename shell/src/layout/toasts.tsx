import { bus, type Events } from '@gangway/shared/platform';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './toasts.module.css';
import { useOpenDialog } from './use-open-dialog';

type Toast = Events['toast:requested'];

const SHOWN_FOR_MS = { success: 5000, error: 10_000 };
const MOST_SHOWN = 3;

export function Toasts(): ReactNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const dialog = useOpenDialog();
  const dismiss = (toast: Toast) => setToasts((shown) => shown.filter((other) => other !== toast));

  useEffect(
    () =>
      bus.on('toast:requested', (toast) => {
        setToasts((shown) =>
          [...shown.filter((other) => other.text !== toast.text), toast].slice(-MOST_SHOWN),
        );
        setTimeout(() => dismiss(toast), SHOWN_FOR_MS[toast.tone]);
      }),
    [],
  );

  const region = (shown: Toast[]) => (
    <div className={styles.toasts} aria-live="polite">
      {shown.map((toast) => (
        <div
          key={toast.text}
          className={styles.toast}
          role={toast.tone === 'error' ? 'alert' : 'status'}
        >
          {toast.tone === 'error' ? (
            <CircleAlert className={styles.error} />
          ) : (
            <CircleCheck className={styles.success} />
          )}
          <p>{toast.text}</p>
          <button aria-label="Dismiss" onClick={() => dismiss(toast)}>
            <X />
          </button>
        </div>
      ))}
    </div>
  );
  // Outside a modal dialog nothing is read out or can be pressed, so the toasts move into it.
  // The page's own region stays, because a region announces only what is added to it later.
  return (
    <>
      {region(dialog ? [] : toasts)}
      {dialog && createPortal(region(toasts), dialog)}
    </>
  );
}
