import { callApi } from '@gangway/shared/client';
import {
  confirmEmailCall,
  lookUpEmailLinkCall,
  accountMessages,
  paths,
} from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { ApiError, Link } from '@gangway/shared/platform';
import { Notice, buttonClass, tx } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthForm } from './auth-form';
import { AuthPage, PendingAuthPage } from './auth-page';
import { useLinkAccount } from './use-link-account';

/** A function, so that it follows the language. */
type Outcome = () => { tone: 'success' | 'danger'; text: string; intro: string };

const confirmed: Outcome = () => ({
  tone: 'success',
  text: accountMessages.emailUpdated,
  intro: t('From now on, sign in with your new email and the same password.'),
});

const newLink = () => t('To get a new link, choose “Change email/password” in your booking.');

// A confirmation whose response was lost looks the same from here.
const dead: Outcome = () => ({
  tone: 'danger',
  text: accountMessages.linkExpired,
  intro: `${t('If you have already pressed “Confirm email”, sign in with your new email.')} ${newLink()}`,
});

/** Opening the page spends nothing, so a mail scanner that follows the link does no harm. */
export function ConfirmEmailPage(): ReactNode {
  const [query] = useSearchParams();
  const link = { userId: Number(query.get('userId')), code: query.get('code') ?? '' };
  const { isChecking, isDead, account } = useLinkAccount(lookUpEmailLinkCall, link);
  const [submitted, setOutcome] = useState<Outcome>();
  const outcome = submitted?.() ?? (isDead && dead());
  const title = t('Confirm your new email');

  async function confirm() {
    try {
      await callApi(confirmEmailCall, { body: link });
      setOutcome(() => confirmed);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 400) throw error;
      const refused: Outcome = () => ({ tone: 'danger', text: error.message, intro: newLink() });
      setOutcome(() => (error.code === 'LINK_EXPIRED' ? dead : refused));
    }
  }

  if (isChecking) return <PendingAuthPage />;
  if (!outcome) {
    const intro = account
      ? tx('You will then sign in with {email}', { email: <strong>{account.email}</strong> })
      : t('You will then sign in with the address that got this link.');
    return (
      <AuthPage title={title} intro={intro} brand={account?.brand}>
        <AuthForm fields={[]} submitLabel={t('Confirm email')} onSubmit={confirm} />
      </AuthPage>
    );
  }
  return (
    <AuthPage title={title} intro={outcome.intro} brand={account?.brand}>
      <Notice tone={outcome.tone} role="alert">
        {outcome.text}
      </Notice>
      <Link to={paths.firstBooking} className={buttonClass('primary')}>
        {t('Go to your booking')}
      </Link>
    </AuthPage>
  );
}
