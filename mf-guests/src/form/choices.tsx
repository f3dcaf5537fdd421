import { Choice, FieldGroup } from '@gangway/shared/ui';
import { useId, type ChangeEventHandler, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import styles from './choices.module.css';
import type { Entries } from './entries';
import { useField } from './use-field';

interface ChoicesProps {
  field: 'sex' | 'hasSailedBefore' | 'diets' | 'documentType';
  type: 'radio' | 'checkbox';
  /** By value. */
  labels: Record<string, string>;
}

export function Choices({ field, type, labels }: ChoicesProps): ReactNode {
  const { register } = useFormContext<Entries>();
  const about = useField(field);
  return (
    <FieldGroup {...about} className={styles.choices}>
      {Object.entries(labels).map(([value, label]) => (
        <Choice
          key={value}
          {...{ type, value, label }}
          required={!about.isOptional}
          {...register(field)}
        />
      ))}
    </FieldGroup>
  );
}

interface TickProps {
  field: 'singleName' | 'contactViaLead';
  hint?: string;
  onChange?: ChangeEventHandler<HTMLInputElement>;
}

/** A box that few guests need, and so quieter than a question. */
export function Tick({ field, hint, onChange }: TickProps): ReactNode {
  const { register } = useFormContext<Entries>();
  const { label } = useField(field);
  const hintId = useId();
  return (
    <div className={styles.tick}>
      <Choice
        type="checkbox"
        label={label}
        aria-describedby={hint && hintId}
        {...register(field, { onChange })}
      />
      {hint && <p id={hintId}>{hint}</p>}
    </div>
  );
}
