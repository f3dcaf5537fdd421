import type { Brand } from '@gangway/shared/domain';
import { bus, useSession } from '@gangway/shared/platform';
import { Button, ExternalLink, buttonClass } from '@gangway/shared/ui';
import { FileText, KeyRound, LogOut, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { signOut } from '../session/session';
import styles from './footer.module.css';

/** The footer's links, which the top menu repeats. */
export function AccountLinks({ brand }: { brand: Brand }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  return (
    <>
      {!isAdminView && (
        <>
          <Button look="plain" onClick={() => bus.emit('dialog:requested', { dialog: 'contact' })}>
            <Mail /> Contact us
          </Button>
          <Button look="plain" onClick={() => bus.emit('dialog:requested', { dialog: 'profile' })}>
            <KeyRound /> Change email/password
          </Button>
        </>
      )}
      {brand.termsUrl && (
        <ExternalLink className={buttonClass('plain')} href={brand.termsUrl}>
          <FileText /> Terms &amp; Conditions
        </ExternalLink>
      )}
      <Button look="plain" onClick={signOut}>
        <LogOut /> Sign out
      </Button>
    </>
  );
}

export function Footer({ brand }: { brand: Brand }): ReactNode {
  const terms = 'terms and conditions';
  return (
    <footer className={styles.footer}>
      <div className={styles.links}>
        <AccountLinks brand={brand} />
      </div>
      <p className={styles.terms}>
        By booking with {brand.name} you have accepted the{' '}
        {brand.termsUrl ? <ExternalLink href={brand.termsUrl}>{terms}</ExternalLink> : terms}.
      </p>
    </footer>
  );
}
