import { Link } from '@gangway/shared/platform';
import { EmptyState, buttonClass } from '@gangway/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { officePaths } from './office-paths';

export function NotFound({ children }: { children: ReactNode }): ReactNode {
  return (
    <EmptyState icon={SearchX} title="Nothing here">
      <title>Nothing here · Office</title>
      <p>{children}</p>
      <Link to={officePaths.bookings} className={buttonClass('primary')}>
        Back to bookings
      </Link>
    </EmptyState>
  );
}
