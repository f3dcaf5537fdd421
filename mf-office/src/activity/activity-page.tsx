import { listActivityCall } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import { buttonClass, Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { Pager } from '../common/pager';
import { useOfficeQuery } from '../common/queries';
import { useSearchParams } from '../common/use-search-params';
import { ActivityFilters } from './activity-filters';
import { ActivityTable } from './activity-table';

export function ActivityPage(): ReactNode {
  const [params] = useSearchParams();
  const reference = params.get('reference');
  const query = useOfficeQuery(listActivityCall, { query: Object.fromEntries(params) });
  return (
    <Card>
      <Heading
        title={reference ? `Activity of ${reference}` : 'Activity'}
        subtitle="Who did what, latest first"
      >
        {reference && (
          <Link to={officePaths.booking(reference)} className={buttonClass('secondary')}>
            Back to the booking
          </Link>
        )}
      </Heading>
      <ActivityFilters />
      <Loaded query={query}>
        {({ entries, next }) => (
          <>
            <ActivityTable entries={entries} isOfOneBooking={Boolean(reference)} />
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
