import { searchBookingsCall, type BookingList } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import { Card, Stack, buttonClass } from '@gangway/shared/ui';
import { FileUp, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { Pager } from '../common/pager';
import { useOfficeQuery } from '../common/queries';
import { useSearchParams } from '../common/use-search-params';
import { BookingFilters } from './booking-filters';
import { BookingTable } from './booking-table';
import styles from './bookings.module.css';

function tally({ bookings: { length }, next }: BookingList, params: URLSearchParams): ReactNode {
  if (length > 0) {
    const count = `${length} ${length === 1 ? 'booking' : 'bookings'}`;
    return next || params.has('after') ? `${count} on this page` : count;
  }
  if (params.toString()) {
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
  const [params] = useSearchParams();
  const query = useOfficeQuery(searchBookingsCall, { query: Object.fromEntries(params) });
  return (
    <>
      <Card>
        <Stack>
          <Heading title="Bookings">
            <Link to={officePaths.import} className={buttonClass('secondary')}>
              <FileUp /> Import
            </Link>
            <Link to={officePaths.newBooking} className={buttonClass('primary')}>
              <Plus /> New booking
            </Link>
          </Heading>
          <BookingFilters departure={query.data?.departure ?? null} />
        </Stack>
      </Card>
      <Card>
        <Loaded query={query}>
          {(list) => (
            <div className={styles.results} aria-busy={query.isFetching}>
              <p role="status" className={styles.tally}>
                {tally(list, params)}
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
