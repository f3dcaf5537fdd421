import { callApi } from '@gangway/shared/client';
import { forgottenPasswordCall, accountMessages, paths } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Notice } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { AuthForm, emailField } from './auth-form';
import { AuthPage } from './auth-page';
import styles from './auth.module.css';

export function ForgottenPasswordPage(): ReactNode {
  const [isSent, setIsSent] = useState(false);

  async function requestLink(values: { email: string }) {
    setIsSent(false);
    await callApi(forgottenPasswordCall, { body: values });
    setIsSent(true);
  }

  return (
    <AuthPage
      title={t('Forgotten your password?')}
      intro={t('Enter your email and we will send you a link to choose a new one.')}
    >
      {isSent && (
        <Notice tone="success" role="status">
          {accountMessages.resetLinkSent}
        </Notice>
      )}
      <AuthForm fields={[emailField()]} submitLabel={t('Send reset link')} onSubmit={requestLink} />
      <Link to={paths.signIn} className={styles.aside}>
        {t('Back to sign in')}
      </Link>
    </AuthPage>
  );
}
