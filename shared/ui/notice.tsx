import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notice.module.css';
import { toneClass, type Tone } from './tone';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone: Tone;
  /** Set it when the notice appears in answer to something, so that it is read out. */
  role?: 'alert' | 'status';
  /** A button or link beside the text. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, role, action, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={clsx(styles.notice, toneClass(tone))} role={role}>
      <div className={styles.message}>
        <Icon />
        <p>{children}</p>
      </div>
      {action}
    </div>
  );
}
