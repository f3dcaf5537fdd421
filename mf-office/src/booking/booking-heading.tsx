import { Badge, Card, Notice } from '@gangway/shared/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Instant } from '../common/instant';
import { Opener } from '../common/opener';
import styles from './booking.module.css';
import { DialogButton } from './dialog-button';
import type { CardProps } from './props';
import { CancelDialog, HoldDialog, ReinstateDialog } from './status-dialogs';
import { ViewAsGuest } from './view-as-guest';

export function BookingHeading(props: CardProps): ReactNode {
  const { reference, name, brand, cancelledAt, isOnHold, isSuspended } = props.booking;
  const notice = useRef<HTMLDivElement>(null);
  const wasLive = useRef(cancelledAt === null);
  // Cancelling takes away the button that had the focus.
  useEffect(() => {
    if (wasLive.current) notice.current?.focus();
  }, [cancelledAt]);

  const subtitle = (
    <>
      {name} · {brand.name} {isSuspended && <Badge tone="warning">Suspended</Badge>}
    </>
  );
  return (
    <Card className={styles.card}>
      <Heading title={reference} subtitle={subtitle}>
        <ViewAsGuest reference={reference} />
        <DialogButton
          {...props}
          label={isOnHold ? 'Take off hold' : 'Put on hold'}
          dialog={(dialog) => <HoldDialog {...dialog} />}
        />
        <DialogButton
          {...props}
          label="Cancel booking"
          dialog={(dialog) => <CancelDialog {...dialog} />}
        />
        {cancelledAt && (
          <Opener label="Reinstate">
            {(onClose) => <ReinstateDialog {...{ reference, onClose }} />}
          </Opener>
        )}
      </Heading>
      {cancelledAt && (
        <div ref={notice} tabIndex={-1}>
          <Notice tone="danger">
            <strong>Cancelled</strong> on <Instant at={cancelledAt} />. Only its ledger can still be
            changed.
          </Notice>
        </div>
      )}
      {isOnHold && !cancelledAt && (
        <Notice tone="warning">
          <strong>On hold.</strong> Its guests see no dates or price, and cannot pay.
        </Notice>
      )}
    </Card>
  );
}
