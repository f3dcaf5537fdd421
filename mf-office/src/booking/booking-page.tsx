import { getOfficeBookingCall } from '@gangway/shared/contract';
import type { ReactNode } from 'react';
import { LatestActivity } from '../activity/latest-activity';
import { LoadedPage } from '../common/loaded';
import { useOfficeQuery } from '../common/queries';
import { Ledger } from '../money/ledger';
import { AcceptancesCard } from './acceptances-card';
import { AnswersCard, MessagesCard } from './answers-and-messages';
import { BookingHeading } from './booking-heading';
import styles from './booking.module.css';
import { CompensationCard } from './compensation-card';
import { ExtrasCard } from './extras-card';
import { MailCard } from './mail-card';
import { NotesCard } from './notes-card';
import { PassengersCard } from './passengers-card';
import { PriceCard } from './price-card';
import type { CardProps } from './props';
import { SharesCard } from './shares-card';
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
      <NotesCard {...booking} />
      <Ledger reference={booking.reference} />
      <SharesCard {...props} />
      <PassengersCard {...props} />
      <AcceptancesCard reference={booking.reference} />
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
  const query = useOfficeQuery(getOfficeBookingCall, { params: { reference } });
  return (
    <LoadedPage query={query} missing={`There is no booking ${reference}.`}>
      {(booking) => <BookingCards booking={booking} />}
    </LoadedPage>
  );
}
