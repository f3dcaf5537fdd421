import { callApi } from '@gangway/shared/client';
import { confirmEmailCall, lookUpEmailLinkCall, messages, paths } from '@gangway/shared/contract';
import { ApiError, Link } from '@gangway/shared/platform';
import { Notice, buttonClass } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthForm } from './auth-form';
import { AuthPage, PendingAuthPage } from './auth-page';
import { useLinkAccount } from './use-link-account';

const TITLE = 'Confirm your new email';

interface Outcome {
  tone: 'success' | 'danger';
  text: string;
  intro: string;
}

const CONFIRMED: Outcome = {
  tone: 'success',
  text: messages.emailUpdated,
  intro: 'From now on, sign in with your new email and the same password.',
};

const NEW_LINK = 'To get a new link, choose “Change email/password” in your booking.';

// A confirmation whose response was lost looks the same from here.
const DEAD: Outcome = {
  tone: 'danger',
  text: messages.linkExpired,
  intro: `If you have already pressed “Confirm email”, sign in with your new email. ${NEW_LINK}`,
};

/** Opening the page spends nothing, so a mail scanner that follows the link does no harm. */
export function ConfirmEmailPage(): ReactNode {
  const [query] = useSearchParams();
  const link = { userId: Number(query.get('userId')), code: query.get('code') ?? '' };
  const { isChecking, isDead, account } = useLinkAccount(lookUpEmailLinkCall, link);
  const [submitted, setOutcome] = useState<Outcome>();
  const outcome = submitted ?? (isDead && DEAD);

  async function confirm() {
    try {
      await callApi(confirmEmailCall, { body: link });
      setOutcome(CONFIRMED);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 400) throw error;
      const refused: Outcome = { tone: 'danger', text: error.message, intro: NEW_LINK };
      setOutcome(error.code === 'LINK_EXPIRED' ? DEAD : refused);
    }
  }

  if (isChecking) return <PendingAuthPage />;
  if (!outcome) {
    const address = account ? <strong>{account.email}</strong> : 'the address that got this link.';
    return (
      <AuthPage
        title={TITLE}
        intro={<>You will then sign in with {address}</>}
        brand={account?.brand}
      >
        <AuthForm fields={[]} submitLabel="Confirm email" onSubmit={confirm} />
      </AuthPage>
    );
  }
  return (
    <AuthPage title={TITLE} intro={outcome.intro} brand={account?.brand}>
      <Notice tone={outcome.tone} role="alert">
        {outcome.text}
      </Notice>
      <Link to={paths.firstBooking} className={buttonClass('primary')}>
        Go to your booking
      </Link>
    </AuthPage>
  );
}
