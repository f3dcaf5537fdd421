import { TextField } from '@gangway/shared/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { EmailEntryField, Entries, TextEntryField } from './entries';
import { useField } from './use-field';

export function TextInput({
  field,
  ...input
}: ComponentProps<'input'> & { field: TextEntryField }): ReactNode {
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

export function EmailInputs(props: { field: EmailEntryField; autoComplete?: string }): ReactNode {
  const { field, autoComplete = 'off' } = props;
  const { register } = useFormContext<Entries>();
  const { errors } = useFormState<Entries>({ name: field });
  const about = useField(field, 'address');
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
      <TextField {...input} {...about} {...register(`${field}.address`)} />
      <TextField
        {...input}
        label={`Confirm ${about.label.toLowerCase()}`}
        isOptional={about.isOptional}
        error={errors[field]?.confirmation?.message}
        {...register(`${field}.confirmation`)}
      />
    </>
  );
}
