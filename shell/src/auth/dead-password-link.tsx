import { accountMessages, paths } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { Link, useSession } from '@gangway/shared/platform';
import { Notice, buttonClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { AuthPage } from './auth-page';
import styles from './auth.module.css';
import { useMailedDestination } from './use-mailed-destination';

/** A guest who has already set their password still wants the page that the mail led to. */
export function DeadPasswordLink({ title, userId }: { title: string; userId: string }): ReactNode {
  const next = useMailedDestination();
  const isSignedIn = useSession((session) => session.viewer?.id === Number(userId));
  if (next && isSignedIn) return <Navigate to={next} replace />;

  const [signInClass, newLinkClass] = next
    ? [buttonClass('primary'), buttonClass('secondary')]
    : [styles.aside, buttonClass('primary')];
  const signIn = (
    <Link
      to={next ? `${paths.signIn}?${new URLSearchParams({ userId, next })}` : paths.signIn}
      className={signInClass}
    >
      {t('Back to sign in')}
    </Link>
  );
  return (
    <AuthPage
      title={title}
      intro={t(
        'If you have already saved a password, sign in with it. Otherwise we can email you a new link.',
      )}
    >
      <Notice tone="danger" role="alert">
        {accountMessages.linkExpired}
      </Notice>
      {next && signIn}
      <Link to={paths.forgottenPassword} className={newLinkClass}>
        {t('Get a new link')}
      </Link>
      {!next && signIn}
    </AuthPage>
  );
}
