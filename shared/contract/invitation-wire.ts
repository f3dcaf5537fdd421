import type { WireInvitation, Withdrawal } from './invitation';

export interface Invitation extends Withdrawal {
  email: string;
  firstName: string;
  lastName: string;
}

export function invitationToWire({ firstName, lastName, ...rest }: Invitation): WireInvitation {
  return { ...rest, templateSlug: 'passenger-booking-link-pop', fname: firstName, lname: lastName };
}

export function invitationFromWire(wire: WireInvitation): Invitation {
  const { bookingId, passengerId, clearDetails, email, fname, lname } = wire;
  return { bookingId, passengerId, clearDetails, email, firstName: fname, lastName: lname };
}
