import type { ReactNode } from 'react';
import styles from './items.module.css';
import { Row } from './row';
import { Detail } from './table';

/** A list whose lines each have their own buttons. */
export function Items({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return (
    <ul className={styles.items} aria-label={label}>
      {children}
    </ul>
  );
}

export function Item(props: {
  detail?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <li className={styles.item}>
      <div className={styles.about}>
        {props.children}
        {props.detail && <Detail>{props.detail}</Detail>}
      </div>
      {props.actions && <Row>{props.actions}</Row>}
    </li>
  );
}
