import { Link } from '@gangway/shared/platform';
import { FileUp, History, Landmark, Sailboat, Settings, Tickets } from 'lucide-react';
import type { ReactNode } from 'react';
import { officePaths } from './common/office-paths';
import styles from './tabs.module.css';

const TABS = [
  { name: 'bookings', label: 'Bookings', Icon: Tickets },
  { name: 'departures', label: 'Departures', Icon: Sailboat },
  { name: 'money', label: 'Money', Icon: Landmark },
  { name: 'import', label: 'Import', Icon: FileUp },
  { name: 'activity', label: 'Activity', Icon: History },
  { name: 'settings', label: 'Settings', Icon: Settings },
] as const;

export function Tabs({ section }: { section: string }): ReactNode {
  return (
    <nav className={styles.tabs} aria-label="Office">
      {TABS.map(({ name, label, Icon }) => (
        <Link
          key={name}
          to={officePaths[name]}
          className={styles.tab}
          aria-current={name === (section || 'bookings') ? 'page' : undefined}
        >
          <Icon />
          {label}
        </Link>
      ))}
    </nav>
  );
}
