import { currentLocale, t } from '@gangway/shared/domain';
import { useSession } from '@gangway/shared/platform';
import { WifiOff } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { create } from 'zustand';
import styles from './status-strip.module.css';

/** True while reloads of the open booking fail, which on a weak signal the browser does not notice. */
export const useIsUnreachable = create<boolean>(() => false);

function onConnectionChange(listener: () => void) {
  const listening = new AbortController();
  addEventListener('online', listener, listening);
  addEventListener('offline', listener, listening);
  return () => listening.abort();
}

function timeOf(instant: number): string {
  const isToday = new Date(instant).toDateString() === new Date().toDateString();
  const dateStyle = isToday ? undefined : 'medium';
  return new Date(instant).toLocaleString(currentLocale(), { dateStyle, timeStyle: 'short' });
}

/** Says that the server is out of reach, and how old the booking on the screen is. */
export function ConnectionStatus({ showsBooking }: { showsBooking: boolean }): ReactNode {
  const isOnline = useSyncExternalStore(onConnectionChange, () => navigator.onLine);
  const isUnreachable = useIsUnreachable();
  const isKept = useSession((session) => showsBooking && session.summary?.isKept);
  const loadedAt = useSession((session) => session.loadedAt);
  return (
    <div aria-live="polite">
      {(!isOnline || isUnreachable || isKept) && (
        <p className={styles.offline}>
          <WifiOff /> {isOnline ? t('Reconnecting') : t('You are offline')}
          {showsBooking && loadedAt && ` · ${t('Last updated {time}', { time: timeOf(loadedAt) })}`}
        </p>
      )}
    </div>
  );
}
