import type { OfficeExtra } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Badge, Card, type Tone } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Table, type Column } from '../common/table';

const STATUSES: Record<OfficeExtra['status'], [Tone, string]> = {
  paid: ['success', 'Booked'],
  refunded: ['info', 'Refunded'],
  cancelled: ['warning', 'Cancelled, not refunded'],
};

const COLUMNS: Column<OfficeExtra>[] = [
  { title: 'Extra', cell: ({ name }) => name },
  { title: 'When', cell: ({ date, time }) => `${formatDate(date, 'short')}, ${time ?? 'all day'}` },
  { title: 'Guests', cell: ({ guests }) => guests.join(', ') },
  {
    title: 'Status',
    cell: ({ status }) => <Badge tone={STATUSES[status][0]}>{STATUSES[status][1]}</Badge>,
  },
];

export function ExtrasCard({ extras }: { extras: OfficeExtra[] }): ReactNode {
  return (
    <Card title="Extras">
      <Table
        label="Extras"
        columns={COLUMNS}
        items={extras}
        keyOf={({ orderId }) => orderId}
        empty="No extras have been bought."
      />
    </Card>
  );
}
