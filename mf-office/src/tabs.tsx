import { Link } from '@gangway/shared/platform';
import { ListChecks, History, Landmark, Sailboat, Settings, Tickets } from 'lucide-react';
import type { ReactNode } from 'react';
import { officePaths } from './common/office-paths';
import styles from './tabs.module.css';

const TABS = [
  { name: 'today', label: 'Today', Icon: ListChecks },
  { name: 'bookings', label: 'Bookings', Icon: Tickets },
  { name: 'departures', label: 'Departures', Icon: Sailboat },
  { name: 'money', label: 'Money', Icon: Landmark },
  { name: 'activity', label: 'Activity', Icon: History },
  { name: 'settings', label: 'Settings', Icon: Settings },
] as const;

export function Tabs({ section }: { section: string }): ReactNode {
  const current = section === 'import' ? 'bookings' : section || 'today';
  return (
    <nav className={styles.tabs} aria-label="Office">
      {TABS.map(({ name, label, Icon }) => (
        <Link
          key={name}
          to={officePaths[name]}
          className={styles.tab}
          aria-current={name === current ? 'page' : undefined}
        >
          <Icon />
          {label}
        </Link>
      ))}
    </nav>
  );
}
