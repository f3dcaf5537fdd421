import { callApi } from '@gangway/shared/client';
import { changeEmailCall, messages } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { Button, Notice, tx } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { Form } from '../form/form';
import { useDialogForm } from '../form/use-dialog-form';

export interface EmailChange {
  oldEmail: string;
  newEmail: string;
}

/** Tells a guest that their new password has ended the link to a new email, and sends another. */
export function EndedEmailChange(props: { change: EmailChange; onClose: () => void }): ReactNode {
  const { oldEmail, newEmail } = props.change;
  const [isSent, setIsSent] = useState(false);
  const form = useDialogForm({
    schema: z.object({}),
    defaults: {},
    async send() {
      await callApi(changeEmailCall, { body: { oldEmail, newEmail, confirmNewEmail: newEmail } });
      setIsSent(true);
    },
  });

  if (isSent) {
    return (
      <>
        <Notice tone="success" role="alert">
          {messages.emailLinkSent(newEmail)}
        </Notice>
        <Button onClick={props.onClose}>{t('Done')}</Button>
      </>
    );
  }
  return (
    <Form form={form} submitLabel={t('Resend link')} onCancel={props.onClose}>
      <Notice tone="warning" role="alert">
        {tx(
          'The link that we sent to {newEmail} no longer works, because your password has changed. You still sign in with {oldEmail}',
          { newEmail: <strong>{newEmail}</strong>, oldEmail: <strong>{oldEmail}</strong> },
        )}
      </Notice>
      <p>{t('If you still want the new address, we can send it another link.')}</p>
    </Form>
  );
}
