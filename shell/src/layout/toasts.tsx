import { t } from '@gangway/shared/domain';
import { bus, type Events } from '@gangway/shared/platform';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './toasts.module.css';
import { useOpenDialog } from './use-open-dialog';

const SHOWN_FOR_MS = { success: 5000, error: 10_000 };

/** One at a time: a pile would cover a phone's screen, and the older ones may no longer be true. */
export function Toasts(): ReactNode {
  const [toast, setToast] = useState<Events['toast:requested'] | null>(null);
  const dialog = useOpenDialog();

  useEffect(() => bus.on('toast:requested', setToast), []);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(null), SHOWN_FOR_MS[toast.tone]);
    return () => clearTimeout(timer);
  }, [toast]);

  const region = (shown: typeof toast) => (
    <div className={styles.toasts} aria-live="polite">
      {shown && (
        <div
          key={shown.text}
          className={styles.toast}
          role={shown.tone === 'error' ? 'alert' : 'status'}
        >
          {shown.tone === 'error' ? (
            <CircleAlert className={styles.error} />
          ) : (
            <CircleCheck className={styles.success} />
          )}
          <p>{shown.text}</p>
          <button aria-label={t('Dismiss')} onClick={() => setToast(null)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
  // Outside a modal dialog nothing is read out or can be pressed, so the toast moves into it.
  // The page's own region stays, because a region announces only what is added to it later.
  return (
    <>
      {region(dialog ? null : toast)}
      {dialog && createPortal(region(toast), dialog)}
    </>
  );
}
