import { CODE_REQUIRED, messages } from '@gangway/shared/contract';
import { isEmail } from '@gangway/shared/domain';
import { ApiError, describeFailure } from '@gangway/shared/platform';
import { Button, Notice, TextField, useSubmit } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import styles from './auth.module.css';

export interface AuthField<Name extends string> {
  name: Name;
  label: string;
  type: 'email' | 'password';
  autoComplete: string;
  hint?: string;
  /** The message for a value that is there but wrong. */
  check?: (values: Record<Name, string>) => string | false;
}

export const EMAIL_FIELD: AuthField<'email'> = {
  name: 'email',
  label: 'Email',
  type: 'email',
  autoComplete: 'username',
  check: ({ email }) => !isEmail(email) && messages.invalidEmail,
};

interface AuthFormProps<Name extends string> {
  fields: AuthField<Name>[];
  submitLabel: string;
  /** Shown until the form has an outcome of its own. */
  notice?: string | null;
  /** Tells a password manager whose password it is, in a form that does not ask. */
  username?: string;
  /** `code` is asked for once the server wants it. */
  onSubmit: (values: Record<Name, string> & { code?: string }) => Promise<void>;
}

/** These few fields need no form library, which keeps one off the path to the first screen. */
export function AuthForm<Name extends string>(props: AuthFormProps<Name>): ReactNode {
  const { fields, submitLabel, notice, username, onSubmit } = props;
  const [errors, setErrors] = useState<(string | undefined)[]>([]);
  const [failure, setFailure] = useState(notice);

  const [needsCode, setNeedsCode] = useState(false);
  const valuesIn = (form: HTMLFormElement) =>
    Object.fromEntries(new FormData(form)) as Record<Name, string>;

  function validate(form: HTMLFormElement) {
    const values = valuesIn(form);
    const found = fields.map(({ name, check }) =>
      values[name] ? check?.(values) || undefined : messages.required,
    );
    setErrors(found);
    return !found.some(Boolean);
  }

  const submission = useSubmit({
    validate,
    async send(form) {
      setFailure(null);
      await onSubmit(valuesIn(form)).catch((error: unknown) => {
        if (error instanceof ApiError && error.code === CODE_REQUIRED) setNeedsCode(true);
        setFailure(describeFailure(error));
      });
    },
  });

  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={submission.onSubmit}
      onChange={(event) => errors.some(Boolean) && validate(event.currentTarget)}
    >
      {failure && (
        <Notice tone="danger" role="alert">
          {failure}
        </Notice>
      )}
      {username && (
        <input name="username" autoComplete="username" value={username} readOnly hidden />
      )}
      {fields.map(({ name, label, type, autoComplete, hint }, index) => (
        <TextField
          key={name}
          {...{ name, label, type, autoComplete, hint }}
          error={errors[index]}
          required
        />
      ))}
      {needsCode && (
        <TextField name="code" label="Code" autoComplete="one-time-code" autoFocus required />
      )}
      <Button type="submit" isLoading={submission.isPending}>
        {submitLabel}
      </Button>
    </form>
  );
}
