import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { toneClass, type Tone } from './tone';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={clsx(styles.badge, toneClass(tone))}>{children}</span>;
}
