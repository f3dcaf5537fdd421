import type { BookingList } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import { Card, Stack, buttonClass } from '@gangway/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading } from '../kit/heading';
import { Loaded } from '../kit/loaded';
import { officePaths } from '../kit/office-paths';
import { Pager } from '../kit/pager';
import { useAnswer } from '../kit/use-answer';
import { useQuery } from '../kit/use-query';
import { BookingFilters } from './booking-filters';
import { BookingTable } from './booking-table';
import styles from './bookings.module.css';

function tally({ bookings: { length }, next }: BookingList, query: URLSearchParams): ReactNode {
  if (length > 0) {
    const count = `${length} ${length === 1 ? 'booking' : 'bookings'}`;
    return next || query.has('after') ? `${count} on this page` : count;
  }
  if (query.toString()) {
    return (
      <>
        No booking matches. <Link to={officePaths.bookings}>Show all bookings</Link>
      </>
    );
  }
  return (
    <>
      There are no bookings yet. <Link to={officePaths.import}>Import a file</Link> to add some.
    </>
  );
}

export function BookingsPage(): ReactNode {
  const [query] = useQuery();
  const answer = useAnswer<BookingList>(`/v2/office/bookings?${query}`);
  return (
    <>
      <Card>
        <Stack>
          <Heading title="Bookings">
            <Link to={officePaths.newBooking} className={buttonClass('primary')}>
              <Plus /> New booking
            </Link>
          </Heading>
          <BookingFilters departure={answer.data?.departure ?? null} />
        </Stack>
      </Card>
      <Card>
        <Loaded answer={answer}>
          {(list) => (
            <div className={styles.results} aria-busy={answer.isLoading}>
              <p role="status" className={styles.tally}>
                {tally(list, query)}
              </p>
              {list.bookings.length > 0 && <BookingTable bookings={list.bookings} />}
              <Pager next={list.next} />
            </div>
          )}
        </Loaded>
      </Card>
    </>
  );
}
