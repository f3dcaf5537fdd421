import { t, type CardFeeRule, type PaymentSelection, type Route } from '@gangway/shared/domain';
import { Button, Card, Fact, PageHeading } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { CardFeeNotice } from '../card-fee-notice';
import { Figures } from '../figures';
import { ChargeFacts } from './charge-facts';
import styles from './checkout.module.css';

export interface TripToPay {
  route: Pick<Route, 'country' | 'name'>;
  cardFee: CardFeeRule | null;
}

export function ConfirmPayment(props: {
  selection: PaymentSelection;
  trip: TripToPay;
  onBack: () => void;
  onSubmit: () => void;
}): ReactNode {
  const { selection, trip } = props;
  return (
    <Card>
      <PageHeading title={t('Confirm Payment')} route={trip.route} />
      <Figures>
        <Fact label={t('Name')}>{selection.guestName}</Fact>
        <Fact label={t('Email')}>{selection.guestEmail}</Fact>
        <Fact label={t('Booking reference')}>{selection.bookingReference}</Fact>
        {selection.extra && <Fact label={t('Optional extras')}>{selection.extra.description}</Fact>}
        <ChargeFacts selection={selection} />
      </Figures>
      {selection.fee === 0 && <CardFeeNotice rule={trip.cardFee} />}
      <div className={styles.actions}>
        <Button look="secondary" onClick={props.onBack}>
          {t('Back')}
        </Button>
        <Button onClick={props.onSubmit}>{t('Submit')}</Button>
      </div>
    </Card>
  );
}
