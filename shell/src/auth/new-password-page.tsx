import { messages, paths, type TokenPair } from '@gangway/shared/contract';
import { ApiError, Link, api, navigate, toast } from '@gangway/shared/platform';
import { Notice, buttonClass } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { startSession } from '../session/session';
import { siteConfig } from '../site-config';
import { AuthForm, type AuthField } from './auth-form';
import { AuthPage } from './auth-page';
import styles from './auth.module.css';
import { useMailedDestination } from './use-mailed-destination';

const { minPasswordLength } = siteConfig;

const FIELDS: AuthField<'newPassword' | 'confirmation'>[] = [
  {
    name: 'newPassword',
    label: 'New password',
    type: 'password',
    autoComplete: 'new-password',
    hint: `${minPasswordLength} characters or more`,
    check: ({ newPassword }) =>
      newPassword.length < minPasswordLength && messages.tooShort(minPasswordLength),
  },
  {
    name: 'confirmation',
    label: 'Confirm new password',
    type: 'password',
    autoComplete: 'new-password',
    check: (values) => values.confirmation !== values.newPassword && messages.confirmNewPassword,
  },
];

/** Opening the page spends nothing, so a mail scanner that follows the link does no harm. */
export function NewPasswordPage({ title }: { title: string }): ReactNode {
  const [query] = useSearchParams();
  const link = { userId: query.get('userId'), resetCode: query.get('resetCode') };
  const destination = useMailedDestination();
  const [isDead, setIsDead] = useState(!Number(link.userId) || !link.resetCode);

  async function save({ newPassword }: { newPassword: string }) {
    try {
      startSession(await api.post<TokenPair>('/reset-password', { ...link, newPassword }));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'LINK_EXPIRED') return setIsDead(true);
      throw error;
    }
    toast.success(messages.passwordUpdated);
    navigate(destination ?? paths.firstBooking, { replace: true });
  }

  if (isDead) {
    // A guest who has already set their password still wants the page that the mail led to.
    const onward = destination
      ? `?${new URLSearchParams({ userId: link.userId ?? '', next: destination })}`
      : '';
    return (
      <AuthPage title={title} intro="We can email you a new link.">
        <Notice tone="danger" role="alert">
          {messages.linkExpired}
        </Notice>
        <Link to={paths.forgottenPassword} className={buttonClass('primary')}>
          Get a new link
        </Link>
        <Link to={paths.signIn + onward} className={styles.aside}>
          Back to sign in
        </Link>
      </AuthPage>
    );
  }
  return (
    <AuthPage title={title} intro="You will use it with your email to sign in.">
      <AuthForm fields={FIELDS} submitLabel="Save password" onSubmit={save} />
    </AuthPage>
  );
}
