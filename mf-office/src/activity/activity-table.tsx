import type { ActivityEntry } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { Instant } from '../common/instant';
import { officePaths } from '../common/office-paths';
import { Detail, Table, type Column } from '../common/table';

const WHAT: Column<ActivityEntry> = {
  title: 'What',
  cell: ({ summary, detail }) => (
    <>
      {summary}
      {detail && <Detail>{detail}</Detail>}
    </>
  ),
};
const BOOKING: Column<ActivityEntry> = {
  title: 'Booking',
  cell: ({ reference }) =>
    reference && <Link to={officePaths.booking(reference)}>{reference}</Link>,
};
const WHO: Column<ActivityEntry> = { title: 'Who', cell: ({ actor }) => actor };
const WHEN: Column<ActivityEntry> = {
  title: 'When',
  align: 'end',
  cell: ({ at }) => <Instant at={at} />,
};

export function ActivityTable(props: {
  entries: ActivityEntry[];
  isOfOneBooking: boolean;
}): ReactNode {
  return (
    <Table
      label="Activity"
      columns={props.isOfOneBooking ? [WHAT, WHO, WHEN] : [WHAT, BOOKING, WHO, WHEN]}
      items={props.entries}
      keyOf={({ id }) => id}
      empty="Nothing of the kind has been logged."
    />
  );
}
