import type { WireLedger, WireLedgerLine } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Badge, Button } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Detail, Table, type Column } from '../common/table';
import { useIsAdmin } from '../common/use-is-admin';
import { money } from './amounts';
import styles from './ledger.module.css';

interface LineTableProps {
  ledger: WireLedger;
  onChoose: (kind: 'refund' | 'reverse', line: WireLedgerLine) => void;
}

/** A refund that has succeeded is a line of its own, so only the others are told here. */
function Refunds({ line: { refunds, currency, isByCard } }: { line: WireLedgerLine }) {
  return refunds.map(({ id, amount, fee, status, failure }) => {
    if (status === 'succeeded' || !isByCard) return null;
    const sum = money(amount + fee, currency);
    return (
      <span key={id} className={styles.note}>
        <Badge tone={status === 'failed' ? 'danger' : 'warning'}>Refund {status}</Badge>{' '}
        {failure ? `${sum}: ${failure}` : sum}
      </span>
    );
  });
}

function Entry({ line, ledger }: { line: WireLedgerLine; ledger: WireLedger }) {
  const reversed = ledger.lines.find(({ id }) => id === line.reversesId);
  const isDisputed = ledger.disputes.some(({ paymentId }) => paymentId === line.id);
  return (
    <>
      <span className={styles.description}>{line.description}</span>{' '}
      {line.isTest && <Badge tone="warning">Test money</Badge>}{' '}
      {line.isReversed && <Badge tone="warning">Reversed</Badge>}
      {isDisputed && <Badge tone="danger">Disputed</Badge>}
      <Detail>
        No. {line.id}
        {reversed && ` · takes back no. ${reversed.id}`}
        {line.towards === 'extra' && ' · an extra, apart from the balance'}
      </Detail>
      <Refunds line={line} />
    </>
  );
}

function Amount({ line: { amount, fee, currency, isReversed } }: { line: WireLedgerLine }) {
  const sum = money(amount, currency);
  return (
    <span className={styles.amount}>
      {isReversed ? <s>{sum}</s> : <strong>{sum}</strong>}
      {fee !== 0 && <Detail>Fee {money(fee, currency)}</Detail>}
    </span>
  );
}

export function LineTable({ ledger, onChoose }: LineTableProps): ReactNode {
  const isAdmin = useIsAdmin();
  function actionsOf(line: WireLedgerLine) {
    if (line.refundable === 0 && !line.isReversible) return null;
    const action = (kind: 'refund' | 'reverse', label: string) => (
      <Button
        look="plain"
        aria-label={`${label} ${money(line.amount, line.currency)}, no. ${line.id}`}
        onClick={() => onChoose(kind, line)}
      >
        {label}
      </Button>
    );
    const refundLabel = line.isTest && ledger.hasLiveKeys ? 'Take off' : 'Refund';
    return (
      <span className={styles.actions}>
        {line.refundable > 0 && action('refund', refundLabel)}
        {line.isReversible && action('reverse', 'Reverse')}
      </span>
    );
  }

  const columns: Column<WireLedgerLine>[] = [
    { title: 'Entry', cell: (line) => <Entry line={line} ledger={ledger} /> },
    {
      title: 'Date',
      cell: ({ paidOn }) => <time className={styles.amount}>{formatDate(paidOn, 'short')}</time>,
    },
    { title: 'Paid by', cell: ({ paidBy }) => paidBy },
    { title: 'Method', cell: ({ method }) => method },
    { title: 'Amount', align: 'end', cell: (line) => <Amount line={line} /> },
    { title: 'Actions', align: 'end', cell: actionsOf },
  ];
  return (
    <Table
      label="Ledger lines"
      columns={isAdmin ? columns : columns.slice(0, -1)}
      items={ledger.lines}
      keyOf={({ id }) => id}
      empty="Nothing has been paid yet."
    />
  );
}
