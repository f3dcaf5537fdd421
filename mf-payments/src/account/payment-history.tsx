import { callApi } from '@gangway/shared/client';
import { listPaymentsCall, paymentRecordFromWire } from '@gangway/shared/contract';
import {
  currentLanguage,
  formatDate,
  formatMoneyWithCode,
  t,
  type Booking,
  type PaymentRecord,
} from '@gangway/shared/domain';
import { describeFailure } from '@gangway/shared/platform';
import { Button, Dialog, Notice, Spinner } from '@gangway/shared/ui';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './payment-history.module.css';

function PaymentTable({ records }: { records: PaymentRecord[] }) {
  if (records.length === 0) return <p>{t('No payments have been made yet.')}</p>;
  return (
    // A tab stop, so that the keyboard can scroll a long history.
    <table className={styles.table} tabIndex={0}>
      <thead>
        <tr>
          <th scope="col">{t('Amount')}</th>
          <th scope="col">{t('Date')}</th>
          <th scope="col">{t('Description')}</th>
          <th scope="col">{t('Method')}</th>
        </tr>
      </thead>
      <tbody>
        {records.map((record) => (
          <tr key={record.id}>
            <td className={styles.amount}>{formatMoneyWithCode(record.amount, record.currency)}</td>
            <td>{formatDate(record.paidOn)}</td>
            <td className={styles.description}>
              {record.description} <span className={styles.payer}>{record.payerName}</span>
            </td>
            <td>{record.method}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PaymentHistory(props: { booking: Booking; onClose: () => void }): ReactNode {
  const { id, account } = props.booking;
  const [records, setRecords] = useState<PaymentRecord[]>();
  const [failure, setFailure] = useState<string>();
  // The server words each line.
  const language = currentLanguage();

  useEffect(() => {
    if (failure) return;
    callApi(listPaymentsCall, { params: { id } }).then(
      ({ data }) => setRecords(data.map(paymentRecordFromWire)),
      (error: unknown) => setFailure(describeFailure(error)),
    );
  }, [id, account.paid, failure, language]);

  const retry = (
    <Button look="secondary" onClick={() => setFailure(undefined)}>
      {t('Try again')}
    </Button>
  );
  return (
    <Dialog title={t('Payment history')} onClose={props.onClose}>
      {records && <PaymentTable records={records} />}
      {failure && (
        <Notice tone="danger" role="alert" action={retry}>
          {failure}
        </Notice>
      )}
      {!records && !failure && (
        <p role="status" aria-label={t('Loading')}>
          <Spinner />
        </p>
      )}
    </Dialog>
  );
}
