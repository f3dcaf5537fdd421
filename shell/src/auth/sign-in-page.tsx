import { callApi } from '@gangway/shared/client';
import { paths, signInCall } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { Link, useSession } from '@gangway/shared/platform';
import { Notice, buttonClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { startSession, useSessionEnd } from '../session/session';
import { AuthForm, emailField } from './auth-form';
import { AuthPage } from './auth-page';
import styles from './auth.module.css';
import { useMailedDestination } from './use-mailed-destination';

async function signIn(credentials: { email: string; password: string }) {
  startSession(await callApi(signInCall, { body: { ...credentials, useJWT: true } }));
}

/** The page that sent the guest here. Any remote can write to the history. */
function useAskedFor(): string | undefined {
  const path = (useLocation().state as { askedFor?: unknown } | null)?.askedFor;
  return typeof path === 'string' && /^\/\w/.test(path) ? path : undefined;
}

export function SignInPage(): ReactNode {
  const viewer = useSession((session) => session.viewer);
  const { notice, keepsPlace } = useSessionEnd();
  const askedFor = useAskedFor();
  const next = useMailedDestination() ?? askedFor;
  // An invitation names its account, since the browser may be signed in as the lead who sent it.
  const invitedId = Number(useSearchParams()[0].get('userId'));
  if (viewer && (!invitedId || viewer.id === invitedId)) {
    return <Navigate to={(keepsPlace && next) || paths.firstBooking} replace />;
  }

  return (
    <AuthPage title={t('Welcome aboard')} intro={t('Sign in to see and manage your booking.')}>
      {viewer && (
        <Notice tone="info" role="status">
          {t(
            'This browser is signed in to another account. Please sign in with the email that your invitation was sent to.',
          )}
        </Notice>
      )}
      <AuthForm<'email' | 'password'>
        fields={[
          emailField(),
          {
            name: 'password',
            label: t('Password'),
            type: 'password',
            autoComplete: 'current-password',
          },
        ]}
        submitLabel={t('Sign in')}
        notice={notice?.()}
        onSubmit={signIn}
      />
      <Link
        to={paths.signInLink + (next ? `?next=${encodeURIComponent(next)}` : '')}
        className={buttonClass('secondary')}
      >
        {t('Send me a sign-in link')}
      </Link>
      <Link to={paths.forgottenPassword} className={styles.aside}>
        {t('Forgotten your password?')}
      </Link>
    </AuthPage>
  );
}
