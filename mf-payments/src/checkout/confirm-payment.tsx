import type { PaymentSelection } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { Button, Card, Fact, PageHeading } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { CardFeeNotice } from '../card-fee-notice';
import { Figures } from '../figures';
import { ChargeFacts } from './charge-facts';
import styles from './checkout.module.css';

export function ConfirmPayment(props: {
  selection: PaymentSelection;
  onBack: () => void;
  onSubmit: () => void;
}): ReactNode {
  const { selection } = props;
  const { booking } = useSummary();
  return (
    <Card>
      <PageHeading title="Confirm Payment" route={booking.route} />
      <Figures>
        <Fact label="Name">{selection.guestName}</Fact>
        <Fact label="Email">{selection.guestEmail}</Fact>
        <Fact label="Booking reference">{selection.bookingReference}</Fact>
        {selection.extra && <Fact label="Optional extras">{selection.extra.description}</Fact>}
        <ChargeFacts selection={selection} />
      </Figures>
      {selection.fee === 0 && <CardFeeNotice booking={booking} />}
      <div className={styles.actions}>
        <Button look="secondary" onClick={props.onBack}>
          Back
        </Button>
        <Button onClick={props.onSubmit}>Submit</Button>
      </div>
    </Card>
  );
}
