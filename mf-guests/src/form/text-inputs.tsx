import { retell, t } from '@gangway/shared/domain';
import { TextField } from '@gangway/shared/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { EmailEntryField, Entries, TextEntryField } from './entries';
import { useField } from './use-field';

export const PROPER_NAME = { autoCapitalize: 'words', autoCorrect: 'off', spellCheck: false };

export function TextInput({
  field,
  ...input
}: ComponentProps<'input'> & { field: TextEntryField; hint?: ReactNode }): ReactNode {
  const { register } = useFormContext<Entries>();
  const about = useField(field);
  return (
    <TextField
      autoComplete="off"
      required={!about.isOptional}
      {...input}
      {...about}
      {...register(field)}
    />
  );
}

export function EmailInputs(props: {
  field: EmailEntryField;
  autoComplete?: string;
  hint?: ReactNode;
}): ReactNode {
  const { field, hint, autoComplete = 'off' } = props;
  const { register } = useFormContext<Entries>();
  const { errors } = useFormState<Entries>({ name: field });
  const about = useField(field, 'address');
  const mismatch = errors[field]?.confirmation?.message;
  // Not type="email", whose value browsers turn into punycode for a domain with accents.
  const input = {
    inputMode: 'email',
    autoCapitalize: 'none',
    autoCorrect: 'off',
    spellCheck: false,
    autoComplete,
    required: !about.isOptional,
  } as const;

  return (
    <>
      <TextField {...input} {...about} hint={hint} {...register(`${field}.address`)} />
      <TextField
        {...input}
        label={field === 'email' ? t('Confirm email') : t('Confirm next of kin email')}
        isOptional={about.isOptional}
        error={mismatch && retell(mismatch)}
        {...register(`${field}.confirmation`)}
      />
    </>
  );
}
