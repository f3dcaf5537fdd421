import { t } from '@gangway/shared/domain';
import { describeFailure } from '@gangway/shared/platform';
import { Button, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './form.module.css';
import type { FormStatus } from './use-dialog-form';

interface FormProps {
  form: FormStatus;
  submitLabel: string;
  /** Said of the whole form while a field is invalid. */
  invalidMessage?: string;
  onCancel?: () => void;
  children: ReactNode;
}

export function Form(props: FormProps): ReactNode {
  const { form, onCancel } = props;
  const failure = form.error !== undefined && describeFailure(form.error);
  const alert = form.isInvalid ? props.invalidMessage : failure;
  return (
    <form className={styles.form} noValidate onSubmit={form.onSubmit}>
      {props.children}
      {alert && (
        <Notice tone="danger" role="alert">
          {alert}
        </Notice>
      )}
      <div className={styles.actions}>
        <Button type="submit" isLoading={form.isPending}>
          {props.submitLabel}
        </Button>
        {onCancel && (
          <Button look="secondary" onClick={onCancel}>
            {t('Cancel')}
          </Button>
        )}
      </div>
    </form>
  );
}
