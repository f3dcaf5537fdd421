import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from './card';
import styles from './empty-state.module.css';

/** Stands in for a page that has nothing to show, or could not be shown. */
export function EmptyState(props: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card className={styles.empty}>
      <span className={styles.icon}>
        <props.icon />
      </span>
      <h1 className={styles.title}>{props.title}</h1>
      {props.children}
    </Card>
  );
}
