import { accountMessages } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { useSession } from '@gangway/shared/platform';
import { tx } from '@gangway/shared/ui';
import { Eye } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { endSession } from '../session/session';
import { adminViewEnd } from '../session/token-store';
import { ConnectionStatus } from './connection-status';
import { PreviewBanner } from './preview-banner';
import styles from './status-strip.module.css';

function secondsLeft(): number {
  return Math.max(0, Math.ceil(((adminViewEnd() ?? 0) - Date.now()) / 1000));
}

function AdminViewCountdown() {
  const [seconds, setSeconds] = useState(secondsLeft);
  useEffect(() => {
    const ticker = setInterval(() => setSeconds(secondsLeft), 250);
    return () => clearInterval(ticker);
  }, []);
  useEffect(() => {
    if (seconds === 0) endSession({ notice: () => accountMessages.viewAsEnded, keepsPlace: false });
  }, [seconds]);

  return (
    <aside className={styles.adminView} aria-label={t('Guest view')}>
      <Eye />
      <p>
        {tx('Viewing as the guest. Ends in {time}', {
          time: (
            <strong role="timer">
              {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
            </strong>
          ),
        })}
      </p>
    </aside>
  );
}

/** What holds for the whole page: that this is a preview or an admin's view, or that the device is offline. */
export function StatusStrip({ showsBooking }: { showsBooking: boolean }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  return (
    <>
      <PreviewBanner />
      {isAdminView && <AdminViewCountdown />}
      <ConnectionStatus showsBooking={showsBooking} />
    </>
  );
}
