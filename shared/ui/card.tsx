import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import styles from './card.module.css';

/** A white panel. With a title, it is a named section of its page. */
export function Card(props: {
  title?: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const titleId = useId();
  return (
    <section
      className={clsx(styles.card, props.className)}
      aria-labelledby={props.title && titleId}
    >
      {props.title && <h2 id={titleId}>{props.title}</h2>}
      {props.children}
    </section>
  );
}
