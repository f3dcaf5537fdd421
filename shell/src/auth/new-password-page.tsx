import { callApi } from '@gangway/shared/client';
import {
  lookUpPasswordLinkCall,
  accountMessages,
  generalMessages,
  paths,
  resetPasswordCall,
  signInCall,
  type LinkAccount,
  type TokenPair,
} from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { ApiError, navigate, toast } from '@gangway/shared/platform';
import { tx } from '@gangway/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { useMatch, useSearchParams } from 'react-router-dom';
import { startSession } from '../session/session';
import { siteConfig } from '../site-config';
import { AuthForm, type AuthField } from './auth-form';
import { AuthPage, PendingAuthPage } from './auth-page';
import { DeadPasswordLink } from './dead-password-link';
import { useLinkAccount } from './use-link-account';
import { useMailedDestination } from './use-mailed-destination';

const { minPasswordLength } = siteConfig;

const fields = (): AuthField<'newPassword' | 'confirmation'>[] => [
  {
    name: 'newPassword',
    label: t('New password'),
    type: 'password',
    autoComplete: 'new-password',
    hint: t('{least} characters or more', { least: minPasswordLength }),
    check: ({ newPassword }) =>
      newPassword.length < minPasswordLength && generalMessages.tooShort(minPasswordLength),
  },
  {
    name: 'confirmation',
    label: t('Confirm new password'),
    type: 'password',
    autoComplete: 'new-password',
    check: (values) =>
      values.confirmation !== values.newPassword && accountMessages.confirmNewPassword,
  },
];

function introFor(account: LinkAccount | undefined): ReactNode {
  if (!account) return t('You will use it with your email to sign in.');
  const email = <strong>{account.email}</strong>;
  return account.brand
    ? tx('You will use it to sign in to {brand} as {email}', { brand: account.brand.name, email })
    : tx('You will use it to sign in as {email}', { email });
}

/** Null if the server says that it is not this account's password. */
function trySignIn(email: string, password: string, code?: string): Promise<TokenPair | null> {
  return callApi(signInCall, { body: { email, password, code } }).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'WRONG_CREDENTIALS') return null;
    throw error;
  });
}

/** Opening the page spends nothing, so a mail scanner that follows the link does no harm. */
export function NewPasswordPage(): ReactNode {
  const title = useMatch(paths.resetPassword) ? t('Reset your password') : t('Set your password');
  const [query] = useSearchParams();
  const userId = query.get('userId') ?? '';
  const link = { userId: Number(userId), resetCode: query.get('resetCode') ?? '' };
  const destination = useMailedDestination();
  const { isChecking, isDead, account } = useLinkAccount(lookUpPasswordLinkCall, link);
  const [wasRefused, setWasRefused] = useState(false);
  const mayHaveArrived = useRef(false);

  async function spendLink(newPassword: string, code?: string) {
    try {
      return await callApi(resetPasswordCall, { body: { ...link, newPassword, code } });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      mayHaveArrived.current ||= error.isTemporary;
      if (error.code !== 'LINK_EXPIRED') throw error;
      // A try whose response was lost has spent the link, and set the password too.
      return mayHaveArrived.current && account ? trySignIn(account.email, newPassword, code) : null;
    }
  }

  async function save({ newPassword, code }: { newPassword: string; code?: string }) {
    const tokens = await spendLink(newPassword, code);
    if (!tokens) return setWasRefused(true);
    startSession(tokens);
    toast.success(accountMessages.passwordUpdated);
    navigate(destination ?? paths.firstBooking, { replace: true });
  }

  if (isChecking) return <PendingAuthPage />;
  if (isDead || wasRefused) return <DeadPasswordLink title={title} userId={userId} />;
  return (
    <AuthPage title={title} intro={introFor(account)} brand={account?.brand}>
      <AuthForm
        fields={fields()}
        username={account?.email}
        submitLabel={t('Save password')}
        onSubmit={save}
      />
    </AuthPage>
  );
}
