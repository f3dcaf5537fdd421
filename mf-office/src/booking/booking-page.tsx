import type { OfficeBooking } from '@gangway/shared/contract';
import type { ReactNode } from 'react';
import { Heading } from '../kit/heading';
import { LoadedPage } from '../kit/loaded';
import { useAnswer } from '../kit/use-answer';
import { bookingCall } from './booking-calls';

function BookingCards({ booking }: { booking: OfficeBooking; reload: () => void }) {
  return <Heading title={booking.reference} subtitle={booking.name} />;
}

export function BookingPage({ reference }: { reference: string }): ReactNode {
  const answer = useAnswer<OfficeBooking>(bookingCall(reference));
  return (
    <LoadedPage answer={answer} missing={`There is no booking ${reference}.`}>
      {(booking) => <BookingCards booking={booking} reload={answer.reload} />}
    </LoadedPage>
  );
}
