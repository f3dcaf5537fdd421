import type { PasswordChanged } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { useDialog } from '@gangway/shared/platform';
import { Dialog } from '@gangway/shared/ui';
import { useId, useState, type ReactNode } from 'react';
import { ChangeEmail } from './change-email';
import { ChangePassword } from './change-password';
import { EndedEmailChange, type EmailChange } from './ended-email-change';
import styles from './profile-dialog.module.css';

function Section({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

export default function ProfileDialog(): ReactNode {
  const { close } = useDialog();
  const [ended, setEnded] = useState<EmailChange>();
  const finish = ({ endedEmailChange }: PasswordChanged) =>
    endedEmailChange ? setEnded(endedEmailChange) : close();

  // Apart from the first by its key, so that it opens afresh and takes the focus.
  if (ended) {
    return (
      <Dialog key="ended" title={t('Your new email')} onClose={close}>
        <EndedEmailChange change={ended} onClose={close} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t('Profile')} onClose={close}>
      <Section title={t('Change Email')}>
        <ChangeEmail />
      </Section>
      <Section title={t('Change Password')}>
        <ChangePassword onChanged={finish} />
      </Section>
    </Dialog>
  );
}
