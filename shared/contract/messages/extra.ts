export const extraMessages = {
  extraClosed: 'Booking is now closed.',
  extraSoldOut: 'Sorry, this extra is sold out.',
  extraSeatsHeld: 'The last seats are held while other guests pay, and may come free.',
  tooFewSeats: (left: number): string =>
    `Sorry, only ${left} ${left === 1 ? 'seat is' : 'seats are'} left.`,
  wrongPrice: (total: string): string =>
    `The total cost is ${total}, which is not the price you saw. Please check it and try again.`,
  seatsGoneRefunded:
    'Sorry, the seats were sold before your payment arrived. We are refunding it in full.',
  noTicket: 'There is no ticket, because nobody on this booking has a paid place on this extra.',
  fillGuestNames: 'Please fill all guest names',
  ticketSent: 'Ticket successfully sent',
  extraNamesUpdated: 'Passengers services details successfully updated',
} as const;
