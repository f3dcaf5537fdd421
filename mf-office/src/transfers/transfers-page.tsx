import { listCreditsCall } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import { buttonClass, Card, Choice, FieldGroup } from '@gangway/shared/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { Pager } from '../common/pager';
import { useOfficeQuery } from '../common/queries';
import { useSearchParams } from '../common/use-search-params';
import { CreditRows } from './credit-rows';
import { StatementUpload } from './statement-upload';
export function TransfersPage(): ReactNode {
  const [params, change] = useSearchParams();
  const isDone = params.has('done');
  const query = useOfficeQuery(listCreditsCall, {
    query: { done: isDone, after: params.get('after') ?? undefined },
  });

  return (
    <>
      <Card>
        <Heading
          title="Money"
          subtitle="Read a bank statement, and its transfers go to their bookings"
        >
          <Link to={officePaths.figures} className={buttonClass('secondary')}>
            <ChartColumn /> Figures and the ledger
          </Link>
        </Heading>
        <StatementUpload />
      </Card>
      <Card title="Transfers">
        <FieldGroup label="Show">
          <Choice
            type="radio"
            name="done"
            label={`To review (${query.data?.waiting ?? '…'})`}
            checked={!isDone}
            onChange={() => change({ done: null, after: null })}
          />
          <Choice
            type="radio"
            name="done"
            label="Dealt with"
            checked={isDone}
            onChange={() => change({ done: '1', after: null })}
          />
        </FieldGroup>
        <Loaded query={query}>
          {({ credits, next }) => (
            <>
              <CreditRows
                credits={credits}
                empty={isDone ? 'No transfer has been dealt with yet.' : 'No transfer is waiting.'}
              />
              <Pager next={next} />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
