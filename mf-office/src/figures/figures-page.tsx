import { downloadFile } from '@gangway/shared/client';
import {
  getFiguresCall,
  ledgerCsvCall,
  ledgerXlsxCall,
  type Figures,
  type Period,
} from '@gangway/shared/contract';
import { counted, isPlainDate } from '@gangway/shared/domain';
import { describeFailure, Link, toast } from '@gangway/shared/platform';
import { Button, buttonClass, Card, TextField, useAction } from '@gangway/shared/ui';
import { endOfMonth, format, startOfMonth, subMonths } from 'date-fns';
import { FileDown } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { useOfficeQuery } from '../common/queries';
import { Row } from '../common/row';
import { useSearchParams } from '../common/use-search-params';
import { money } from '../money/amounts';
import { DueChart } from './due-chart';
import styles from './figures.module.css';

const day = (date: Date) => format(date, 'yyyy-MM-dd');

function Download({ period, format: kind }: { period: Period; format: 'csv' | 'xlsx' }) {
  const download = useAction(() =>
    downloadFile(
      kind === 'csv' ? ledgerCsvCall : ledgerXlsxCall,
      { query: period },
      `ledger-${period.from}-to-${period.to}.${kind}`,
    ).catch((error: unknown) => toast.error(describeFailure(error))),
  );
  return (
    <Button look="secondary" isLoading={download.isPending} onClick={download.run}>
      <FileDown /> Ledger as {kind.toUpperCase()}
    </Button>
  );
}

function CurrencyCard({ figures }: { figures: Figures }) {
  const { currency, received, late, lateBookings } = figures;
  const apart = [
    ['Vouchers', received.voucher],
    ['Opening balances', received.opening],
    ['Test money', received.test],
  ] as const;
  return (
    <Card title={currency}>
      <dl className={styles.figures}>
        <div>
          <dt>Came in</dt>
          <dd className={styles.figure}>{money(received.cash, currency)}</dd>
          <dd>In the period, less refunds</dd>
          {apart.map(
            ([label, amount]) =>
              amount !== 0 && (
                <dd key={label}>
                  {label}, apart: {money(amount, currency)}
                </dd>
              ),
          )}
        </div>
        <div>
          <dt>Outstanding</dt>
          <dd className={styles.figure}>{money(figures.outstanding, currency)}</dd>
          <dd>Today, on trips that are going ahead</dd>
        </div>
        <div>
          <dt>Late</dt>
          <dd className={styles.figure} data-late={late > 0 || undefined}>
            {money(late, currency)}
          </dd>
          {late > 0 && (
            <dd>
              <Link to={`${officePaths.bookings}?late=1`}>
                On {counted(lateBookings, 'booking')}
              </Link>
            </dd>
          )}
        </div>
      </dl>
      {figures.outstanding > 0 && <DueChart figures={figures} />}
    </Card>
  );
}

export function FiguresPage(): ReactNode {
  const [params, change] = useSearchParams();
  const now = new Date();
  const period = {
    from: params.get('from') ?? day(startOfMonth(now)),
    to: params.get('to') ?? day(endOfMonth(now)),
  };
  const query = useOfficeQuery(getFiguresCall, { query: period });
  const [shown, setShown] = useState(0);

  function showMonth(monthsAgo: number) {
    const month = subMonths(now, monthsAgo);
    change({ from: day(startOfMonth(month)), to: day(endOfMonth(month)) });
    setShown(shown + 1);
  }

  // A date that is half typed is not asked for, and is not overwritten either.
  const field = (name: keyof typeof period) => ({
    type: 'date',
    defaultValue: period[name],
    onChange: ({ target: { value } }: ChangeEvent<HTMLInputElement>) =>
      isPlainDate(value) && change({ [name]: value }),
  });

  return (
    <>
      <Card>
        <Heading
          title="Figures"
          subtitle="By the day that a line was entered, in UTC, so a past month never changes"
        >
          <Link to={officePaths.money} className={buttonClass('secondary')}>
            Back to the transfers
          </Link>
        </Heading>
        <div key={shown} className={styles.period}>
          <TextField label="From" {...field('from')} />
          <TextField label="To" {...field('to')} />
        </div>
        <Row>
          <Button look="secondary" onClick={() => showMonth(1)}>
            Last month
          </Button>
          <Button look="secondary" onClick={() => showMonth(0)}>
            This month
          </Button>
          <Download period={period} format="xlsx" />
          <Download period={period} format="csv" />
        </Row>
      </Card>
      <Loaded query={query}>
        {(currencies) =>
          currencies.length === 0 ? (
            <Card>
              <p>Nothing came in during this period, and nothing is outstanding.</p>
            </Card>
          ) : (
            currencies.map((figures) => <CurrencyCard key={figures.currency} figures={figures} />)
          )
        }
      </Loaded>
    </>
  );
}
