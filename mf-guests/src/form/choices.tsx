import { Choice, FieldGroup } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import styles from './choices.module.css';
import type { Entries } from './entries';
import { useField } from './use-field';

interface ChoicesProps {
  field: 'sex' | 'hasSailedBefore' | 'diets';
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
