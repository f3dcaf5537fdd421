import type { ReactNode } from 'react';
import styles from './heading.module.css';
import { Row } from './row';

interface HeadingProps {
  title: string;
  subtitle?: ReactNode;
  /** Buttons or badges, opposite the title. */
  children?: ReactNode;
}

/** How each page of the office starts. It also names the browser's tab. */
export function Heading({ title, subtitle, children }: HeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <title>{`${title} · Office`}</title>
      <hgroup>
        <h1>{title}</h1>
        {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
      </hgroup>
      {children && <Row>{children}</Row>}
    </div>
  );
}
