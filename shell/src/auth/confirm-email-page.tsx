import { messages, paths } from '@gangway/shared/contract';
import { ApiError, Link, api } from '@gangway/shared/platform';
import { Notice, buttonClass } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthForm } from './auth-form';
import { AuthPage } from './auth-page';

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

function refused(text: string): Outcome {
  const intro = 'To get a new link, choose “Change email/password” in your booking.';
  return { tone: 'danger', text, intro };
}

/** Opening the page spends nothing, so a mail scanner that follows the link does no harm. */
export function ConfirmEmailPage(): ReactNode {
  const [query] = useSearchParams();
  const link = { userId: query.get('userId'), code: query.get('code') };
  const isWhole = Number(link.userId) && link.code;
  const [outcome, setOutcome] = useState(isWhole ? null : refused(messages.linkExpired));

  async function confirm() {
    try {
      await api.post('/v2/user/confirm-email', link);
      setOutcome(CONFIRMED);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 400) throw error;
      setOutcome(refused(error.message));
    }
  }

  if (!outcome) {
    return (
      <AuthPage title={TITLE} intro="You will then sign in with the address that got this link.">
        <AuthForm fields={[]} submitLabel="Confirm email" onSubmit={confirm} />
      </AuthPage>
    );
  }
  return (
    <AuthPage title={TITLE} intro={outcome.intro}>
      <Notice tone={outcome.tone} role="alert">
        {outcome.text}
      </Notice>
      <Link to={paths.firstBooking} className={buttonClass('primary')}>
        Go to your booking
      </Link>
    </AuthPage>
  );
}
