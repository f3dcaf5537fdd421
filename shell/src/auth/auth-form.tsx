import { CODE_REQUIRED, accountMessages, generalMessages } from '@gangway/shared/contract';
import { isEmail, t } from '@gangway/shared/domain';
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

export const emailField = (): AuthField<'email'> => ({
  name: 'email',
  label: t('Email'),
  type: 'email',
  autoComplete: 'username',
  check: ({ email }) => !isEmail(email) && generalMessages.invalidEmail,
});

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

/** The commonest failures are put in words at each render, and so follow the language. */
function wordsFor(error: unknown): () => string {
  if (error instanceof ApiError) {
    if (error.code === 'WRONG_CREDENTIALS') return () => accountMessages.wrongCredentials;
    if (error.status === 0) return () => new ApiError(0).message;
  }
  const text = describeFailure(error);
  return () => text;
}

/** These few fields need no form library, which keeps one off the path to the first screen. */
export function AuthForm<Name extends string>(props: AuthFormProps<Name>): ReactNode {
  const { fields, submitLabel, notice, username, onSubmit } = props;
  const [refused, setRefused] = useState<Record<Name, string>>();
  const [outcome, setOutcome] = useState<{ failure?: () => string }>();
  const failure = outcome ? outcome.failure?.() : notice;

  const [needsCode, setNeedsCode] = useState(false);
  const valuesIn = (form: HTMLFormElement) =>
    Object.fromEntries(new FormData(form)) as Record<Name, string>;

  const errorsIn = (values: Record<Name, string>) =>
    fields.map(({ name, check }) =>
      values[name] ? check?.(values) || undefined : generalMessages.required,
    );
  const errors = refused ? errorsIn(refused) : [];

  function validate(form: HTMLFormElement) {
    const values = valuesIn(form);
    const isValid = !errorsIn(values).some(Boolean);
    setRefused(isValid ? undefined : values);
    return isValid;
  }

  const submission = useSubmit({
    validate,
    async send(form) {
      setOutcome({});
      await onSubmit(valuesIn(form)).catch((error: unknown) => {
        if (error instanceof ApiError && error.code === CODE_REQUIRED) setNeedsCode(true);
        setOutcome({ failure: wordsFor(error) });
      });
    },
  });

  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={submission.onSubmit}
      onChange={(event) => refused && validate(event.currentTarget)}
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
        <TextField name="code" label={t('Code')} autoComplete="one-time-code" autoFocus required />
      )}
      <Button type="submit" isLoading={submission.isPending}>
        {submitLabel}
      </Button>
    </form>
  );
}
