import { t, phrases } from '@gangway/shared/domain';
import { bus, drafts, sessionStore } from '@gangway/shared/platform';
import { Button, Dialog, Spinner } from '@gangway/shared/ui';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { discardAndSignOut, useIsSigningOut } from './session';
import styles from './sign-out-dialog.module.css';

/** Long enough for a save on a slow link, after the pause that a form makes first. */
const WAIT_MS = 4000;

const KINDS: Record<string, string> = phrases({
  passenger: 'Passenger details',
  friends: 'Your friends’ names',
  questions: 'Your welcome answers',
  survey: 'Your survey answers',
  contact: 'Your message to us',
});

function describe(draftKey: string): string {
  const [, kind = '', bookingId] = /(\w+):(\d+)/.exec(draftKey) ?? [];
  const { summary, trips } = sessionStore.getState();
  const trip = [summary?.booking, ...trips].find((each) => each?.id === Number(bookingId));
  return (KINDS[kind] ?? t('Other changes')) + (trip ? ` (${trip.reference})` : '');
}

/** One to a line, as a store's snapshot must be equal while nothing changes. */
function describeDrafts(): string {
  return [...new Set(drafts.keys().map(describe))].sort().join('\n');
}

function stay(): void {
  useIsSigningOut.setState(false);
}

function SendOrAsk() {
  const unsent = useSyncExternalStore(drafts.subscribe, describeDrafts);
  const [isWaiting, setIsWaiting] = useState(navigator.onLine);

  useEffect(() => {
    bus.emit('drafts:wanted');
    const timer = setTimeout(() => setIsWaiting(false), WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  // Also once the question is showing: the guest may have put the device down by then.
  useEffect(() => {
    if (!unsent) discardAndSignOut();
  }, [unsent]);

  return (
    <Dialog title={isWaiting ? t('Signing out') : t('Sign out without saving?')} onClose={stay}>
      {isWaiting ? (
        <p className={styles.waiting} role="status">
          <Spinner /> {t('Saving your changes first')}
        </p>
      ) : (
        <div className={styles.question} role="alert">
          <p>{t('These changes are not saved yet. Signing out removes them from this device.')}</p>
          <ul>
            {unsent.split('\n').map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      )}
      <div className={styles.actions}>
        <Button look={isWaiting ? 'secondary' : 'primary'} onClick={stay}>
          {t('Stay signed in')}
        </Button>
        {!isWaiting && (
          <Button look="secondary" onClick={discardAndSignOut}>
            {t('Discard and sign out')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** Holds a sign-out back until the drafts are sent or given up. It must open with no signal. */
export function SignOutDialog(): ReactNode {
  return useIsSigningOut() && <SendOrAsk />;
}
