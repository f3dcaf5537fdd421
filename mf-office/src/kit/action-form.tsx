import { describeFailure } from '@gangway/shared/platform';
import { Button, Choice, Dialog, Notice } from '@gangway/shared/ui';
import { Fragment, useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import styles from './action-form.module.css';
import { Doubt } from './doubt';
import { Row } from './row';

interface ActionFormProps {
  submitLabel: string;
  /**
   * What it throws is shown above the buttons, and the entries stay as they are.
   * `isSure` once the clerk has answered a `Doubt` about these very entries.
   */
  onSubmit: (entries: FormData, isSure: boolean) => Promise<unknown>;
  onClose?: () => void;
  /** For a form whose own deed is to cancel something. */
  closeLabel?: string;
  children: ReactNode;
}

export function ActionForm(props: ActionFormProps): ReactNode {
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [doubt, setDoubt] = useState<string>();
  const sure = useRef<HTMLInputElement>(null);
  // State alone would let a second click through before the next render.
  const isUnderWay = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    (form.current?.querySelector<HTMLElement>('[aria-invalid]') ?? sure.current)?.focus();
  }, [tries]);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setIsSending(true);
    setFailure(undefined);
    try {
      await props.onSubmit(new FormData(event.currentTarget), sure.current?.checked ?? false);
    } catch (error) {
      if (error instanceof Doubt) setDoubt(error.message);
      else setFailure(describeFailure(error));
    }
    isUnderWay.current = false;
    setIsSending(false);
    setTries((count) => count + 1);
  }

  return (
    <form
      ref={form}
      className={styles.form}
      noValidate
      onChange={({ target }) => (target as EventTarget) !== sure.current && setDoubt(undefined)}
      onSubmit={(event) => void submit(event)}
    >
      {props.children}
      {doubt && (
        <Fragment key={doubt}>
          <Notice tone="warning" role="alert">
            {doubt}
          </Notice>
          {/* A tick, since a double click would answer a second button unread. */}
          <Choice ref={sure} type="checkbox" label="Yes, this is what I mean" />
        </Fragment>
      )}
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
  async function submit(entries: FormData, isSure: boolean) {
    setIsBusy(true);
    try {
      await form.onSubmit(entries, isSure);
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
