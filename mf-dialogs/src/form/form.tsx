import { Button, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './form.module.css';
import type { Submission } from './use-dialog-form';

interface FormProps {
  form: Submission;
  submitLabel: string;
  /** Said of the whole form while a field is invalid. */
  invalidMessage?: string;
  onCancel?: () => void;
  children: ReactNode;
}

export function Form(props: FormProps): ReactNode {
  const { form, onCancel } = props;
  const alert = form.isInvalid ? props.invalidMessage : form.failure;
  return (
    <form className={styles.form} noValidate onSubmit={form.submit}>
      {props.children}
      {alert && (
        <Notice tone="danger" role="alert">
          {alert}
        </Notice>
      )}
      <div className={styles.actions}>
        <Button type="submit" isLoading={form.isSending}>
          {props.submitLabel}
        </Button>
        {onCancel && (
          <Button look="secondary" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
    </form>
  );
}
