import { callApi } from '@gangway/shared/client';
import { setSharesCall, type NewShares } from '@gangway/shared/contract';
import { isGoingAhead, namedShares, t, type Booking } from '@gangway/shared/domain';
import { bus, describeFailure, toast, usePaymentBlock, useSession } from '@gangway/shared/platform';
import { Button, Card, ShareList, SharesDialog } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import styles from './account.module.css';

export function Shares({ booking }: { booking: Booking }): ReactNode {
  const { account, passengers, reference } = booking;
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const block = usePaymentBlock();
  const [isOpen, setIsOpen] = useState(false);
  if (!booking.shares || passengers.length < 2 || !isGoingAhead(booking)) return null;
  const shares = namedShares(booking.shares, passengers);

  async function save(body: NewShares) {
    await callApi(setSharesCall, { params: { reference }, body }).finally(() =>
      bus.emit('booking:outdated'),
    );
    toast.success(t('The shares are saved'));
    setIsOpen(false);
  }

  return (
    <Card title={t('Who has paid what')}>
      <ShareList shares={shares} currency={account.currency} />
      <p className={styles.note}>
        {t('Shares are a guide for your group. The booking as a whole owes the total.')}
      </p>
      {booking.viewerIsLead && !isAdminView && (
        <Button
          look="secondary"
          aria-disabled={block === 'stale' || undefined}
          onClick={() => setIsOpen(block !== 'stale')}
        >
          {t('Change the shares')}
        </Button>
      )}
      {isOpen && (
        <SharesDialog
          {...account}
          {...{ shares, save, describeFailure }}
          onClose={() => setIsOpen(false)}
        />
      )}
    </Card>
  );
}
