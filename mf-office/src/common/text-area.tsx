import { Field } from '@gangway/shared/ui';
import type { ComponentProps, ReactNode } from 'react';

type TextAreaProps = Omit<ComponentProps<typeof Field>, 'children'> & ComponentProps<'textarea'>;

export function TextArea({
  label,
  hint,
  error,
  isOptional,
  className,
  ...area
}: TextAreaProps): ReactNode {
  return (
    <Field {...{ label, hint, error, isOptional, className }}>
      {(control) => <textarea rows={4} {...control} {...area} />}
    </Field>
  );
}
