import { messages, smallRemainderMessage } from '@gangway/shared/contract';
import {
  amountPayable,
  amountRemaining,
  formatMoney,
  isGoingAhead,
  t,
} from '@gangway/shared/domain';
import { usePaymentBlock, useSession, useSummary } from '@gangway/shared/platform';
import { Button, Card, Notice } from '@gangway/shared/ui';
import { CreditCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BankTransferButtons } from '../bank/bank-transfer-buttons';
import styles from './account.module.css';
import { MakePayment } from './make-payment';

function PayByCard() {
  const { booking, acceptsCards } = useSummary();
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const block = usePaymentBlock();
  const [isOpen, setIsOpen] = useState(false);
  const tooLittleLeft = smallRemainderMessage(booking.account);
  const payable = amountPayable(booking);
  const money = (amount: number) => formatMoney(amount, booking.account.currency);

  if (!acceptsCards) return <Notice tone="info">{messages.cardsUnavailable}</Notice>;
  if (tooLittleLeft) return <Notice tone="info">{tooLittleLeft}</Notice>;
  if (isAdminView) return <Notice tone="info">{t('Only the guest can pay by card.')}</Notice>;
  return (
    <>
      {/* On a phone, the notice above the page is out of sight from here. */}
      {block && (
        <p className={styles.note}>
          {block === 'checking'
            ? t('You can pay again once your earlier payment is settled.')
            : messages.bookingBeingUpdated}
        </p>
      )}
      {!block && booking.pendingByOthers > 0 && (
        <p className={styles.note} role="status">
          {messages.othersArePaying(money(booking.pendingByOthers), money(payable))}.
        </p>
      )}
      <Button disabled={block !== null || payable === 0} onClick={() => setIsOpen(true)}>
        <CreditCard /> {t('Pay via Credit Card')}
      </Button>
      {isOpen && <MakePayment booking={booking} onClose={() => setIsOpen(false)} />}
    </>
  );
}

export function WaysToPay(): ReactNode {
  const { booking } = useSummary();
  const block = usePaymentBlock();
  if (!isGoingAhead(booking) || amountRemaining(booking.account) === 0) return null;
  return (
    <Card title={t('How to pay')}>
      <div className={styles.ways}>
        <PayByCard />
        {block !== 'checking' && <BankTransferButtons />}
      </div>
    </Card>
  );
}
