import { phrases, t, tn } from '../../domain';

export const extraMessages = /* @__PURE__ */ phrases({
  extraClosed: 'Booking is now closed.',
  extraSoldOut: 'Sorry, this extra is sold out.',
  extraSeatsHeld: 'The last seats are held while other guests pay, and may come free.',
  tooFewSeats: (left: number): string =>
    tn(left, 'Sorry, only {count} seat is left.', 'Sorry, only {count} seats are left.'),
  wrongPrice: (total: string): string =>
    t('The total cost is {total}, which is not the price you saw. Please check it and try again.', {
      total,
    }),
  seatsGoneRefunded:
    'Sorry, the seats were sold before your payment arrived. We are refunding it in full.',
  noTicket: 'There is no ticket, because nobody on this booking has a paid place on this extra.',
  fillGuestNames: 'Please fill all guest names',
  ticketSent: 'Ticket successfully sent',
  extraNamesUpdated: 'Passengers services details successfully updated',
} as const);
