import type { ActivityPage as Entries } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import { Card, buttonClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Heading } from '../kit/heading';
import { Loaded } from '../kit/loaded';
import { officePaths } from '../kit/office-paths';
import { Pager } from '../kit/pager';
import { useAnswer } from '../kit/use-answer';
import { useQuery } from '../kit/use-query';
import { ActivityTable } from './activity-table';

export function ActivityPage(): ReactNode {
  const [query] = useQuery();
  const reference = query.get('reference');
  const answer = useAnswer<Entries>(`/v2/office/activity?${query}`);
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
      <Loaded answer={answer}>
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
