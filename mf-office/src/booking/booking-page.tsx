import type { OfficeBooking } from '@gangway/shared/contract';
import type { ReactNode } from 'react';
import { LatestActivity } from '../activity/latest-activity';
import { LoadedPage } from '../kit/loaded';
import { useAnswer } from '../kit/use-answer';
import { Ledger } from '../money/ledger';
import { bookingCall } from './booking-calls';
import { BookingHeading } from './booking-heading';
import styles from './booking.module.css';
import { CompensationCard } from './compensation-card';
import type { CardProps } from './deed';
import { ExtrasCard } from './extras-card';
import { AnswersCard, MessagesCard } from './guest-words-cards';
import { MailCard } from './mail-card';
import { PassengersCard } from './passengers-card';
import { PriceCard } from './price-card';
import { TripCard } from './trip-card';

function BookingCards(props: CardProps) {
  const { booking } = props;
  return (
    <>
      <BookingHeading {...props} />
      <div className={styles.pair}>
        <TripCard {...props} />
        <PriceCard {...props} />
      </div>
      <Ledger
        reference={booking.reference}
        revision={JSON.stringify([booking.total, booking.cancelledAt, booking.passengers])}
        onChange={props.reload}
      />
      <PassengersCard {...props} />
      <ExtrasCard extras={booking.extras} />
      <div className={styles.pair}>
        <AnswersCard {...booking} />
        <MessagesCard {...booking} />
        <MailCard {...props} />
        <CompensationCard {...booking} />
      </div>
      <LatestActivity reference={booking.reference} page={booking.activity} />
    </>
  );
}

export function BookingPage({ reference }: { reference: string }): ReactNode {
  const answer = useAnswer<OfficeBooking>(bookingCall(reference));
  return (
    <LoadedPage answer={answer} missing={`There is no booking ${reference}.`}>
      {(booking) => <BookingCards booking={booking} reload={answer.reload} />}
    </LoadedPage>
  );
}
