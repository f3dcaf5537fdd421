import { t } from '@gangway/shared/domain';
import { DialogContext, bus, type DialogRequest } from '@gangway/shared/platform';
import { Button, Dialog, Notice, Spinner } from '@gangway/shared/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { RemoteSlot, type Fallbacks } from '../remotes/remote-slot';
import { SLOTS } from '../remotes/slots';
import { siteConfig } from '../site-config';
import styles from './requested-dialog.module.css';

function fallbacks(close: () => void): Fallbacks {
  return {
    pending: (
      <Dialog title={t('One moment')} onClose={close}>
        <p className={styles.pending} role="status">
          <Spinner /> {t('Loading')}
        </p>
      </Dialog>
    ),
    failed: (message, retry) => (
      <Dialog title={t('We could not open this')} onClose={close}>
        <Notice tone="danger" role="alert">
          {message}
        </Notice>
        <Button onClick={retry}>{t('Try again')}</Button>
      </Dialog>
    ),
  };
}

/** Answers `dialog:requested`. It lives inside the open booking, so sign-out takes it away too. */
export function RequestedDialog(): ReactNode {
  const [request, setRequest] = useState<DialogRequest | null>(null);
  useEffect(() => bus.on('dialog:requested', setRequest), []);
  if (!request) return null;

  // A slow save can finish after its dialog was dismissed, and must not close the next one.
  const close = () => setRequest((open) => (open === request ? null : open));
  return (
    <DialogContext value={{ request, close, minPasswordLength: siteConfig.minPasswordLength }}>
      <RemoteSlot slot={SLOTS[request.dialog]} fallbacks={fallbacks(close)} />
    </DialogContext>
  );
}
