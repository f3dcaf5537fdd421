import { describeFailure } from '@gangway/shared/platform';
import { Button, Choice, Dialog, Notice } from '@gangway/shared/ui';
import type { ChangeEvent, ReactNode } from 'react';
import styles from './form.module.css';
import { Row } from './row';
import { CONFIRMATION, type OfficeForm } from './use-office-form';

interface FormProps {
  form: OfficeForm;
  submitLabel: string;
  onClose: () => void;
  /** For a form whose own purpose is to cancel something. */
  closeLabel?: string;
  children: ReactNode;
}

export function Form({ form, submitLabel, onClose, closeLabel, children }: FormProps): ReactNode {
  const { warning, error, isPending } = form;
  function noteChange({ target }: ChangeEvent<HTMLFormElement>) {
    if (target.name !== CONFIRMATION) form.clearWarning();
  }

  return (
    <form className={styles.form} noValidate onChange={noteChange} onSubmit={form.onSubmit}>
      {children}
      {warning && (
        // Marked as invalid, so that the box takes the focus after a try.
        <div key={warning} className={styles.form} data-invalid>
          <Notice tone="warning" role="alert">
            {warning}
          </Notice>
          {/* A tick, since a double click would answer a second button unread. */}
          <Choice type="checkbox" name={CONFIRMATION} label="Yes, this is what I mean" />
        </div>
      )}
      {error !== undefined && (
        <Notice tone="danger" role="alert">
          {describeFailure(error)}
        </Notice>
      )}
      <Row>
        <Button type="submit" isLoading={isPending}>
          {submitLabel}
        </Button>
        <Button look="secondary" disabled={isPending} onClick={onClose}>
          {closeLabel ?? 'Cancel'}
        </Button>
      </Row>
    </form>
  );
}

/** It stays open until the response is in, or a clerk would think it dropped and do it again. */
export function FormDialog({ title, ...props }: FormProps & { title: string }): ReactNode {
  return (
    <Dialog title={title} isBusy={props.form.isPending} onClose={props.onClose}>
      <Form {...props} />
    </Dialog>
  );
}

/** Sets short fields side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}
