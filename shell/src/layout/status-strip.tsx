import { messages } from '@gangway/shared/contract';
import { useSession } from '@gangway/shared/platform';
import { Eye, WifiOff } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { endSession } from '../session/session';
import { adminViewEnd } from '../session/token-store';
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
    if (seconds === 0) endSession({ notice: messages.viewAsEnded, keepsPlace: false });
  }, [seconds]);

  return (
    <aside className={styles.adminView} aria-label="Guest view">
      <Eye />
      <p>
        Viewing as the guest. Ends in{' '}
        <strong role="timer">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
        </strong>
      </p>
    </aside>
  );
}

function onConnectionChange(listener: () => void) {
  const listening = new AbortController();
  addEventListener('online', listener, listening);
  addEventListener('offline', listener, listening);
  return () => listening.abort();
}

/** What holds for the whole page: that this is a preview or an admin's view, or that the device is offline. */
export function StatusStrip(): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const isOnline = useSyncExternalStore(onConnectionChange, () => navigator.onLine);
  return (
    <>
      <PreviewBanner />
      {isAdminView && <AdminViewCountdown />}
      <div aria-live="polite">
        {!isOnline && (
          <p className={styles.offline}>
            <WifiOff /> You are offline
          </p>
        )}
      </div>
    </>
  );
}
