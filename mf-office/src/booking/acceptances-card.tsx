import { downloadFile } from '@gangway/shared/client';
import {
  downloadOfficeAcceptanceCall,
  listAcceptancesCall,
  type Acceptance,
} from '@gangway/shared/contract';
import { describeFailure, toast } from '@gangway/shared/platform';
import { Badge, Button, Card, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Instant } from '../common/instant';
import { useOfficeQuery } from '../common/queries';
import { Detail, Table, type Column } from '../common/table';

function Record({ id }: Acceptance) {
  const download = useAction(() =>
    downloadFile(downloadOfficeAcceptanceCall, { params: { id } }, `acceptance-${id}.pdf`).catch(
      (error: unknown) => toast.error(describeFailure(error)),
    ),
  );
  return (
    <Button look="plain" isLoading={download.isPending} onClick={download.run}>
      <Download /> PDF
    </Button>
  );
}

const COLUMNS: Column<Acceptance>[] = [
  {
    title: 'Passenger',
    cell: ({ passengerName, how }) => (
      <>
        {passengerName}
        <Detail>{how}</Detail>
      </>
    ),
  },
  {
    title: 'Text',
    cell: ({ title, version, stands }) => (
      <>
        {title}, version {version} {!stands && <Badge tone="warning">No longer counts</Badge>}
      </>
    ),
  },
  { title: 'Accepted', cell: ({ at }) => <Instant at={at} /> },
  { title: 'Record', cell: (acceptance) => <Record {...acceptance} /> },
];

/** Staff can only read these: nobody accepts for another adult. */
export function AcceptancesCard({ reference }: { reference: string }): ReactNode {
  const { data = [] } = useOfficeQuery(listAcceptancesCall, { params: { reference } });
  if (data.length === 0) return null;
  return (
    <Card title="Terms accepted">
      <Table
        label="Terms accepted"
        columns={COLUMNS}
        items={data}
        keyOf={({ id }) => id}
        empty=""
      />
    </Card>
  );
}
