import { messages } from '@gangway/shared/contract';
import {
  fullName,
  MAX_TEXT_LENGTH,
  normaliseText,
  t,
  type SeatHolder,
} from '@gangway/shared/domain';
import { Button, Choice, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './guest-names.module.css';

interface GuestNamesProps {
  title: string;
  names: SeatHolder;
  showsErrors: boolean;
  autoFocus?: boolean;
  onChange: (names: SeatHolder) => void;
  onDelete?: () => void;
  children?: ReactNode;
}

export function GuestNames(props: GuestNamesProps): ReactNode {
  const { title, showsErrors, onChange, onDelete } = props;
  const { firstName, lastName, singleName = false } = props.names;
  const names = { firstName, lastName, singleName };
  const field = (name: 'firstName' | 'lastName') => ({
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
        {!singleName && (
          <TextField
            label={t('First name')}
            {...field('firstName')}
            autoFocus={props.autoFocus}
            onChange={(event) => onChange({ ...names, firstName: event.target.value })}
          />
        )}
        <TextField
          label={singleName ? t('Name') : t('Last name')}
          {...field('lastName')}
          onChange={(event) => onChange({ ...names, lastName: event.target.value })}
        />
      </div>
      <div className={styles.single}>
        <Choice
          type="checkbox"
          label={t('One name only')}
          checked={singleName}
          // The name may have been typed into either field.
          onChange={() =>
            onChange({ firstName: '', lastName: fullName(names), singleName: !singleName })
          }
        />
      </div>
      {props.children}
      {onDelete && (
        <Button
          look="plain"
          className={styles.delete}
          aria-label={t('delete {guest}', { guest: title })}
          onClick={onDelete}
        >
          {t('delete')}
        </Button>
      )}
    </fieldset>
  );
}
