import type { ActivityPage } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import { Card, buttonClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { officePaths } from '../common/office-paths';
import { Row } from '../common/row';
import { ActivityTable } from './activity-table';

/** The card on a booking's page. */
export function LatestActivity({
  reference,
  page,
}: {
  reference: string;
  page: ActivityPage;
}): ReactNode {
  return (
    <Card title="Activity">
      <ActivityTable entries={page.entries} isOfOneBooking />
      {page.next && (
        <Row>
          <Link
            to={`${officePaths.activity}?${new URLSearchParams({ reference })}`}
            className={buttonClass('secondary')}
          >
            All activity of {reference}
          </Link>
        </Row>
      )}
    </Card>
  );
}
