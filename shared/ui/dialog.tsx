import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../domain';
import styles from './dialog.module.css';
import { wrapFocus } from './wrap-focus';

interface DialogProps {
  title: string;
  /** Called for Escape and the close button. The dialog is open for as long as it is rendered. */
  onClose: () => void;
  /** Keeps it open, while closing it would seem to stop something that goes on. */
  isBusy?: boolean;
  children: ReactNode;
}

export function Dialog({ title, onClose, isBusy, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closing it before it leaves the page is what makes the browser hand the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // React's `autoFocus` comes too early, while the dialog is still closed.
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    dialog?.addEventListener('keydown', wrapFocus);
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      closedby={isBusy ? 'none' : undefined}
      onCancel={(event) => isBusy && event.preventDefault()}
      onClose={onClose}
    >
      <div className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          className={styles.close}
          aria-label={t('Close')}
          disabled={isBusy}
          onClick={onClose}
        >
          <X />
        </button>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
