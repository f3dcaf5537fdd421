import { callApi } from '@gangway/shared/client';
import {
  lookUpSignInLinkCall,
  accountMessages,
  paths,
  requestSignInLinkCall,
  signInByLinkCall,
} from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { ApiError, Link, navigate } from '@gangway/shared/platform';
import { Notice, tx } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { startSession } from '../session/session';
import { AuthForm, emailField } from './auth-form';
import { AuthPage, PendingAuthPage } from './auth-page';
import styles from './auth.module.css';
import { useLinkAccount } from './use-link-account';
import { useMailedDestination } from './use-mailed-destination';

function AskForLink({ notice }: { notice?: string }) {
  const [isSent, setIsSent] = useState(false);
  const next = useMailedDestination()?.split('?')[0]?.replace(/\/$/, '');

  async function ask({ email }: { email: string }) {
    setIsSent(false);
    await callApi(requestSignInLinkCall, { body: { email, next } });
    setIsSent(true);
  }

  return (
    <AuthPage
      title={t('Sign in with a link')}
      intro={t('Enter your email and we will send you a link. You need no password.')}
    >
      {isSent && (
        <Notice tone="success" role="status">
          {t('If that address is a guest’s, the link is on its way. Please look in your inbox.')}
        </Notice>
      )}
      <AuthForm
        fields={[emailField()]}
        submitLabel={t('Send me a link')}
        notice={notice}
        onSubmit={ask}
      />
      <Link to={paths.signIn} className={styles.aside}>
        {t('Use my password')}
      </Link>
    </AuthPage>
  );
}

/** Opening the page spends nothing, so a mail scanner that follows the link does no harm. */
function FollowLink({ link }: { link: { userId: number; code: string } }) {
  const destination = useMailedDestination();
  const { isChecking, isDead, account } = useLinkAccount(lookUpSignInLinkCall, link);
  const [wasRefused, setWasRefused] = useState(false);

  async function spend() {
    try {
      startSession(await callApi(signInByLinkCall, { body: link }));
      navigate(destination ?? paths.firstBooking, { replace: true });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'LINK_EXPIRED')) throw error;
      setWasRefused(true);
    }
  }

  if (isChecking) return <PendingAuthPage />;
  if (isDead || wasRefused) return <AskForLink notice={accountMessages.linkExpired} />;
  const intro = account
    ? tx('You will be signed in as {email}', { email: <strong>{account.email}</strong> })
    : t('Your booking is one step away.');
  return (
    <AuthPage title={t('Welcome aboard')} intro={intro} brand={account?.brand}>
      <AuthForm fields={[]} submitLabel={t('Sign in')} onSubmit={spend} />
    </AuthPage>
  );
}

export function SignInLinkPage(): ReactNode {
  const [query] = useSearchParams();
  const code = query.get('code');
  return code === null ? (
    <AskForLink />
  ) : (
    <FollowLink link={{ userId: Number(query.get('userId')), code }} />
  );
}
