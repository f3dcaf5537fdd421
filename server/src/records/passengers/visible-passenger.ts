import {
  acceptorOf,
  fullName,
  mayEditPlace,
  missingFields,
  unacceptedTerms,
  type CurrentTerms,
  type InvitationStatus,
  type Passenger,
  type PlainDate,
} from '@gangway/shared/domain';
import type { PassengerRow } from './tables';

export function statusOf(place: PassengerRow): InvitationStatus {
  if (place.userId === null && place.invitedEmail === null) return 'not-invited';
  return place.acceptedAt ? 'signed-in' : 'invited';
}

export function leads(userId: number, places: readonly PassengerRow[]): boolean {
  return places.some((place) => place.isLead && place.userId === userId);
}

/** The one filter between stored passengers and a guest, for JSON and for PDFs alike. */
export function visiblePassengers(
  places: readonly (PassengerRow & { isInvitationRefused: boolean })[],
  viewerId: number,
  departureDate: PlainDate,
  terms: readonly CurrentTerms[],
): Passenger[] {
  const viewerIsLead = leads(viewerId, places);
  return places.map((place) => {
    const { id, firstName, lastName, isLead, isReserved } = place;
    const standing = { isViewer: place.userId === viewerId, status: statusOf(place) };
    return {
      id,
      firstName,
      lastName,
      isLead,
      isReserved,
      isViewer: standing.isViewer,
      status: standing.status,
      tenure: place.tenure,
      formerName:
        viewerIsLead && !place.acceptedAt && place.formerName
          ? fullName(place.formerName)
          : undefined,
      invitedEmail: viewerIsLead ? place.invitedEmail : null,
      isInvitationRefused: viewerIsLead ? place.isInvitationRefused : undefined,
      missingFields: missingFields(place, departureDate),
      unacceptedTerms: terms.length > 0 ? unacceptedTerms(place, terms, departureDate) : undefined,
      viewerAccepts:
        terms.length > 0
          ? acceptorOf(place, places, departureDate)?.userId === viewerId
          : undefined,
      erasedOn: place.erasedOn,
      details: mayEditPlace(standing, viewerIsLead) ? place : null,
    };
  });
}
