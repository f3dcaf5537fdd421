import type { ReactNode } from 'react';
import type { Route } from '../domain';
import styles from './page-heading.module.css';

interface PageHeadingProps {
  title: string;
  route: Pick<Route, 'country' | 'name'>;
  /** A badge or the like, opposite the title. */
  aside?: ReactNode;
}

/** How each page of a booking starts: what it is, and which trip it is about. */
export function PageHeading({ title, route, aside }: PageHeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <hgroup>
        <h1>{title}</h1>
        <p className={styles.trip}>
          <span>{route.country}</span> · <span>{route.name}</span>
        </p>
      </hgroup>
      {aside}
    </div>
  );
}
