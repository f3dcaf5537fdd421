import { callApi } from '@gangway/shared/client';
import { changePasswordCall, messages, type PasswordChanged } from '@gangway/shared/contract';
import { inLanguage, t } from '@gangway/shared/domain';
import { toast, useDialog } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { Aside } from '../form/aside';
import { Form } from '../form/form';
import { fitsAField, isFilled, repeats } from '../form/rules';
import { useDialogForm } from '../form/use-dialog-form';

function schemaFor(minLength: number) {
  const password = z.string().check(isFilled, fitsAField);
  const fresh = password.check(z.minLength(minLength, messages.tooShort(minLength)));
  return z
    .object({ oldPassword: password, newPassword: fresh, confirmNewPassword: fresh })
    .check(repeats('newPassword', 'confirmNewPassword', messages.confirmNewPassword));
}

export function ChangePassword({
  onChanged,
}: {
  onChanged: (outcome: PasswordChanged) => void;
}): ReactNode {
  const { minPasswordLength } = useDialog();
  const form = useDialogForm({
    schema: inLanguage('en', () => schemaFor(minPasswordLength)),
    defaults: { oldPassword: '', newPassword: '', confirmNewPassword: '' },
    async send(passwords) {
      const outcome = await callApi(changePasswordCall, { body: passwords });
      toast.success(messages.passwordUpdated);
      onChanged(outcome);
    },
  });

  const fresh = { type: 'password', autoComplete: 'new-password' };
  return (
    <Form
      form={form}
      submitLabel={t('Change Password')}
      invalidMessage={messages.invalidFormFields}
    >
      <TextField
        label={t('Current password')}
        type="password"
        autoComplete="current-password"
        {...form.bind('oldPassword')}
      />
      <TextField
        label={t('New password')}
        hint={t('{length} characters or more', { length: minPasswordLength })}
        {...fresh}
        {...form.bind('newPassword')}
      />
      <TextField
        label={t('Confirm new password')}
        {...fresh}
        {...form.bind('confirmNewPassword')}
      />
      <Aside>
        {t(
          'You stay signed in here, and are signed out on every other device. A link to confirm a new email stops working.',
        )}
      </Aside>
    </Form>
  );
}
