import { messages } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { bus, toast } from '@gangway/shared/platform';
import { Button, Dialog } from '@gangway/shared/ui';
import { LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Form } from '../form/form';
import type { FormStatus } from '../form/use-dialog-form';
import styles from './required-dialog.module.css';

interface RequiredDialogProps {
  title: string;
  intro: ReactNode;
  form: FormStatus;
  children: ReactNode;
}

/** Opens again whenever it is closed, with what was entered. The way out is to sign out. */
export function RequiredDialog({ title, intro, form, children }: RequiredDialogProps): ReactNode {
  const [openings, setOpenings] = useState(0);
  function reopen() {
    if (!form.isPending) toast.error(messages.questionsUnanswered);
    setOpenings(openings + 1);
  }

  return (
    <Dialog key={openings} title={title} onClose={reopen}>
      {intro}
      <Form
        form={form}
        submitLabel={t('OK')}
        invalidMessage={messages.answerAllQuestions}
        onCancel={reopen}
      >
        {children}
      </Form>
      <div className={styles.wayOut}>
        <Button look="plain" onClick={() => bus.emit('sign-out:requested')}>
          <LogOut /> {t('Sign out')}
        </Button>
      </div>
    </Dialog>
  );
}
