import {
  getLedgerCall,
  type WireLedger,
  type WireLedgerLine,
  type WireVoucher,
} from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { Badge, Button, Card } from '@gangway/shared/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Loaded } from '../common/loaded';
import { useOfficeQuery, useRefresh } from '../common/queries';
import { money } from './amounts';
import { balanceOf } from './balance';
import { IssueVoucherDialog } from './issue-voucher-dialog';
import { DisputeNotices } from './ledger-notices';
import styles from './ledger.module.css';
import { LineTable } from './line-table';
import { PaymentDialog } from './payment-dialog';
import type { LedgerDialogProps } from './props';
import { RefundDialog } from './refund-dialog';
import { ReversalDialog } from './reversal-dialog';
import { TestMoneyDialog, TestMoneyNotice } from './test-money';
import { VoucherDialog } from './voucher-dialog';
import { VoucherNotices } from './voucher-notices';
import { WithdrawVoucherDialog } from './withdraw-voucher-dialog';

type LedgerAction =
  | { kind: 'payment' }
  | { kind: 'issue' }
  | { kind: 'voucher' | 'withdraw'; voucher: WireVoucher }
  | { kind: 'refund' | 'reverse'; line: WireLedgerLine };

function ActionDialog({ action, ...props }: LedgerDialogProps & { action: LedgerAction }) {
  switch (action.kind) {
    case 'payment':
      return <PaymentDialog {...props} />;
    case 'issue':
      return <IssueVoucherDialog {...props} />;
    case 'voucher':
      return <VoucherDialog {...props} voucher={action.voucher} />;
    case 'withdraw':
      return <WithdrawVoucherDialog {...props} voucher={action.voucher} />;
    case 'refund':
      return action.line.isTest && props.ledger.hasLiveKeys ? (
        <TestMoneyDialog {...props} line={action.line} />
      ) : (
        <RefundDialog {...props} line={action.line} />
      );
    case 'reverse':
      return <ReversalDialog {...props} line={action.line} />;
  }
}

function Balance({ ledger }: { ledger: WireLedger }) {
  const { total, paid, currency, isCancelled } = ledger;
  const balance = balanceOf(ledger);
  const figure = (label: string, value: ReactNode) => (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <dl className={styles.balance}>
      {figure('Trip cost', money(total, currency))}
      {figure('Paid', money(paid, currency))}
      {!isCancelled &&
        figure(
          balance < 0 ? 'In credit' : 'Left to pay',
          balance === 0 ? (
            <Badge tone="success">Fully Paid</Badge>
          ) : (
            formatMoney(Math.abs(balance), currency)
          ),
        )}
    </dl>
  );
}

/** A booking's money, and all that the office can do with it. */
export function Ledger({ reference }: { reference: string }): ReactNode {
  const query = useOfficeQuery(getLedgerCall, { params: { reference } });
  const refresh = useRefresh();
  const [action, setAction] = useState<LedgerAction>();
  const recordButton = useRef<HTMLButtonElement>(null);
  const hasActed = useRef(false);

  // An action can take away the button that started it, and the focus with it.
  useEffect(() => {
    if (hasActed.current && document.activeElement === document.body) {
      recordButton.current?.focus({ preventScroll: true });
    }
    hasActed.current = false;
  }, [query.data]);

  function close() {
    setAction(undefined);
    hasActed.current = true;
    refresh();
  }

  return (
    <Card title="Ledger">
      <Loaded query={query}>
        {(ledger) => (
          <>
            <div className={styles.top}>
              <Balance ledger={ledger} />
              <div className={styles.buttons}>
                <Button ref={recordButton} onClick={() => setAction({ kind: 'payment' })}>
                  Record a payment
                </Button>
                <Button look="secondary" onClick={() => setAction({ kind: 'issue' })}>
                  Issue a voucher
                </Button>
              </div>
            </div>
            <TestMoneyNotice ledger={ledger} />
            <DisputeNotices ledger={ledger} />
            <VoucherNotices
              ledger={ledger}
              onChoose={(kind, voucher) => setAction({ kind, voucher })}
            />
            <LineTable ledger={ledger} onChoose={(kind, line) => setAction({ kind, line })} />
            {action && (
              <ActionDialog action={action} reference={reference} ledger={ledger} onClose={close} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
