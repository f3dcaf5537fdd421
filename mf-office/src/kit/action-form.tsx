import { describeFailure } from '@gangway/shared/platform';
import { Button, Dialog, Notice } from '@gangway/shared/ui';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import styles from './action-form.module.css';
import { Row } from './row';

interface ActionFormProps {
  submitLabel: string;
  /** What it throws is shown above the buttons, and the entries stay as they are. */
  onSubmit: (entries: FormData) => Promise<unknown>;
  onClose?: () => void;
  /** For a form whose own deed is to cancel something. */
  closeLabel?: string;
  children: ReactNode;
}

export function ActionForm(props: ActionFormProps): ReactNode {
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  // State alone would let a second click through before the next render.
  const isUnderWay = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus(), [tries]);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setIsSending(true);
    setFailure(undefined);
    try {
      await props.onSubmit(new FormData(event.currentTarget));
    } catch (error) {
      setFailure(describeFailure(error));
    }
    isUnderWay.current = false;
    setIsSending(false);
    setTries((count) => count + 1);
  }

  return (
    <form ref={form} className={styles.form} noValidate onSubmit={(event) => void submit(event)}>
      {props.children}
      {failure && (
        <Notice tone="danger" role="alert">
          {failure}
        </Notice>
      )}
      <Row>
        <Button type="submit" isLoading={isSending}>
          {props.submitLabel}
        </Button>
        {props.onClose && (
          <Button look="secondary" disabled={isSending} onClick={props.onClose}>
            {props.closeLabel ?? 'Cancel'}
          </Button>
        )}
      </Row>
    </form>
  );
}

/** It stays open until the answer is in, or someone would do the deed again, thinking it dropped. */
export function ActionDialog({
  title,
  ...form
}: ActionFormProps & { title: string; onClose: () => void }): ReactNode {
  const [isBusy, setIsBusy] = useState(false);
  async function submit(entries: FormData) {
    setIsBusy(true);
    try {
      await form.onSubmit(entries);
    } finally {
      setIsBusy(false);
    }
  }
  return (
    <Dialog title={title} isBusy={isBusy} onClose={form.onClose}>
      <ActionForm {...form} onSubmit={submit} />
    </Dialog>
  );
}
