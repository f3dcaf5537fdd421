import { useSession } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { BackToGuests } from './back-to-guests';
import styles from './page-bar.module.css';

/** Stays in view at the top, where a phone's keyboard cannot cover it. */
export function PageBar(props: { reference: string; children?: ReactNode }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  return (
    <div className={styles.bar} data-below-countdown={isAdminView || undefined}>
      <BackToGuests reference={props.reference} />
      {props.children}
    </div>
  );
}
