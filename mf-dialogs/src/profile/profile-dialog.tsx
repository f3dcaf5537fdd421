import { useDialog } from '@gangway/shared/platform';
import { Dialog } from '@gangway/shared/ui';
import { useId, type ReactNode } from 'react';
import { ChangeEmail } from './change-email';
import { ChangePassword } from './change-password';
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
  return (
    <Dialog title="Profile" onClose={useDialog().close}>
      <Section title="Change Email">
        <ChangeEmail />
      </Section>
      <Section title="Change Password">
        <ChangePassword />
      </Section>
    </Dialog>
  );
}
