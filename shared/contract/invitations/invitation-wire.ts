import { flag } from '../flag';
import type { WireInvitation, Withdrawal } from './schemas';
import { PLACE_CHANGED_HANDS } from '../passengers/save-conflict-wire';

export interface Invitation extends Withdrawal, Pick<WireInvitation, 'samePerson' | 'resendOnly'> {
  email: string;
  /** Empty for someone with a single name. */
  firstName: string;
  lastName: string;
  singleName?: boolean;
}

/** Whether an error code says that the place is no longer as the lead's page shows it. */
export function isPlaceOutdated(code: string | undefined): boolean {
  return code === 'PLACE_ACCEPTED' || code === PLACE_CHANGED_HANDS;
}

export function invitationToWire(invitation: Invitation): WireInvitation {
  const { firstName: fname, lastName: lname, singleName, ...rest } = invitation;
  const mark = singleName === undefined ? {} : { single_name: flag(singleName) };
  return { ...rest, ...mark, templateSlug: 'passenger-booking-link-pop', fname, lname };
}

export function invitationFromWire(wire: WireInvitation): Invitation {
  const { bookingId, passengerId, clearDetails, tenure, samePerson, resendOnly, email } = wire;
  return {
    ...{ bookingId, passengerId, clearDetails, tenure, samePerson, resendOnly, email },
    firstName: wire.fname,
    lastName: wire.lname,
    singleName: wire.single_name === undefined ? undefined : wire.single_name === 1,
  };
}
