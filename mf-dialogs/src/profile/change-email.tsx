import { callApi } from '@gangway/shared/client';
import { changeEmailCall, messages } from '@gangway/shared/contract';
import { inLanguage, t } from '@gangway/shared/domain';
import { Notice, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { Form } from '../form/form';
import { repeats, requiredEmail } from '../form/rules';
import { useDialogForm } from '../form/use-dialog-form';

const schema = inLanguage('en', () =>
  z
    .object({ oldEmail: requiredEmail, newEmail: requiredEmail, confirmNewEmail: requiredEmail })
    .check(repeats('newEmail', 'confirmNewEmail', messages.confirmNewEmail)),
);

export function ChangeEmail(): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  const form = useDialogForm({
    schema,
    defaults: { oldEmail: '', newEmail: '', confirmNewEmail: '' },
    async send(emails) {
      setSentTo(undefined);
      await callApi(changeEmailCall, { body: emails });
      setSentTo(emails.newEmail);
    },
  });

  const fresh = { type: 'email', autoComplete: 'off' };
  return (
    <Form form={form} submitLabel={t('Change Email')} invalidMessage={messages.invalidFormFields}>
      <TextField
        label={t('Current email')}
        type="email"
        autoComplete="username"
        {...form.bind('oldEmail')}
      />
      <TextField label={t('New email')} {...fresh} {...form.bind('newEmail')} />
      <TextField label={t('Confirm new email')} {...fresh} {...form.bind('confirmNewEmail')} />
      {sentTo && !form.isInvalid && (
        <Notice tone="success" role="alert">
          {messages.emailLinkSent(sentTo)}
        </Notice>
      )}
    </Form>
  );
}
