import type { WireLedger, WireLedgerLine, WireVoucher } from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { Badge, Button, Card } from '@gangway/shared/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { bookingCall } from '../booking/booking-calls';
import { Loaded } from '../kit/loaded';
import { useAnswer } from '../kit/use-answer';
import { money } from './amounts';
import { balanceOf } from './balance';
import type { DeedProps } from './deed-props';
import { IssueVoucherDialog } from './issue-voucher-dialog';
import { DisputeNotices } from './ledger-notices';
import styles from './ledger.module.css';
import { LineTable } from './line-table';
import { PaymentDialog } from './payment-dialog';
import { RefundDialog } from './refund-dialog';
import { ReversalDialog } from './reversal-dialog';
import { TestMoneyDialog, TestMoneyNotice } from './test-money';
import { VoucherDialog } from './voucher-dialog';
import { VoucherNotices } from './voucher-notices';
import { WithdrawVoucherDialog } from './withdraw-voucher-dialog';

type Deed =
  | { kind: 'payment' }
  | { kind: 'issue' }
  | { kind: 'voucher' | 'withdraw'; voucher: WireVoucher }
  | { kind: 'refund' | 'reverse'; line: WireLedgerLine };

function DeedDialog({ deed, ...props }: DeedProps & { deed: Deed }) {
  switch (deed.kind) {
    case 'payment':
      return <PaymentDialog {...props} />;
    case 'issue':
      return <IssueVoucherDialog {...props} />;
    case 'voucher':
      return <VoucherDialog {...props} voucher={deed.voucher} />;
    case 'withdraw':
      return <WithdrawVoucherDialog {...props} voucher={deed.voucher} />;
    case 'refund':
      return deed.line.isTest && props.ledger.hasLiveKeys ? (
        <TestMoneyDialog {...props} line={deed.line} />
      ) : (
        <RefundDialog {...props} line={deed.line} />
      );
    case 'reverse':
      return <ReversalDialog {...props} line={deed.line} />;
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

interface LedgerProps {
  reference: string;
  /** Differs after a change that was made elsewhere on the page. */
  revision: string;
  onChange: () => void;
}

/** A booking's money, and all that the office can do with it. */
export function Ledger(props: LedgerProps): ReactNode {
  const path = bookingCall(props.reference);
  const answer = useAnswer<WireLedger>(`${path}/ledger`, props.revision);
  const [deed, setDeed] = useState<Deed>();
  const recordButton = useRef<HTMLButtonElement>(null);
  const hasActed = useRef(false);

  // A deed can take away the button that started it, and the focus with it.
  useEffect(() => {
    if (hasActed.current && document.activeElement === document.body) {
      recordButton.current?.focus({ preventScroll: true });
    }
    hasActed.current = false;
  }, [answer.data]);

  function close() {
    setDeed(undefined);
    hasActed.current = true;
    answer.reload();
    props.onChange();
  }

  return (
    <Card title="Ledger">
      <Loaded answer={answer}>
        {(ledger) => (
          <>
            <div className={styles.top}>
              <Balance ledger={ledger} />
              <div className={styles.buttons}>
                <Button ref={recordButton} onClick={() => setDeed({ kind: 'payment' })}>
                  Record a payment
                </Button>
                <Button look="secondary" onClick={() => setDeed({ kind: 'issue' })}>
                  Issue a voucher
                </Button>
              </div>
            </div>
            <TestMoneyNotice ledger={ledger} />
            <DisputeNotices ledger={ledger} />
            <VoucherNotices
              ledger={ledger}
              onChoose={(kind, voucher) => setDeed({ kind, voucher })}
            />
            <LineTable ledger={ledger} onChoose={(kind, line) => setDeed({ kind, line })} />
            {deed && <DeedDialog deed={deed} path={path} ledger={ledger} onClose={close} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
