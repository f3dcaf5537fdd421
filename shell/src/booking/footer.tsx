import { t, type Brand } from '@gangway/shared/domain';
import { bus, useSession } from '@gangway/shared/platform';
import { Button, ExternalLink, buttonClass, tx } from '@gangway/shared/ui';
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
            <Mail /> {t('Contact us')}
          </Button>
          <Button look="plain" onClick={() => bus.emit('dialog:requested', { dialog: 'profile' })}>
            <KeyRound /> {t('Change email/password')}
          </Button>
        </>
      )}
      {brand.termsUrl && (
        <ExternalLink className={buttonClass('plain')} href={brand.termsUrl}>
          <FileText /> {t('Terms & Conditions')}
        </ExternalLink>
      )}
      <Button look="plain" onClick={signOut}>
        <LogOut /> {t('Sign out')}
      </Button>
    </>
  );
}

export function Footer({ brand }: { brand: Brand }): ReactNode {
  const terms = t('terms and conditions');
  return (
    <footer className={styles.footer}>
      <div className={styles.links}>
        <AccountLinks brand={brand} />
      </div>
      <p className={styles.terms}>
        {tx('By booking with {brand} you have accepted the {terms}.', {
          brand: brand.name,
          terms: brand.termsUrl ? (
            <ExternalLink href={brand.termsUrl}>{terms}</ExternalLink>
          ) : (
            terms
          ),
        })}
      </p>
    </footer>
  );
}
