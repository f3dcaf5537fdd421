import { messages } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, normaliseText, type SeatHolder } from '@gangway/shared/domain';
import { Button, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './guest-names.module.css';

type Names = Pick<SeatHolder, 'firstName' | 'lastName'>;

interface GuestNamesProps {
  title: string;
  names: Names;
  showsErrors: boolean;
  autoFocus?: boolean;
  onChange: (names: Partial<Names>) => void;
  onDelete?: () => void;
}

export function GuestNames(props: GuestNamesProps): ReactNode {
  const { title, names, showsErrors, onChange, onDelete } = props;
  const field = (name: keyof Names) => ({
    value: names[name],
    required: true,
    maxLength: MAX_TEXT_LENGTH,
    autoComplete: 'off',
    error: showsErrors && !normaliseText(names[name]) ? messages.required : undefined,
  });

  return (
    <fieldset className={styles.guest}>
      <legend>{title}</legend>
      <div className={styles.names}>
        <TextField
          label="First name"
          {...field('firstName')}
          autoFocus={props.autoFocus}
          onChange={(event) => onChange({ firstName: event.target.value })}
        />
        <TextField
          label="Last name"
          {...field('lastName')}
          onChange={(event) => onChange({ lastName: event.target.value })}
        />
      </div>
      {onDelete && (
        <Button
          look="plain"
          className={styles.delete}
          aria-label={`delete ${title}`}
          onClick={onDelete}
        >
          delete
        </Button>
      )}
    </fieldset>
  );
}
