import type { InvitationStatus, Passenger, PassengerDetails, PassengerField } from '../../domain';
import { flag } from '../flag';
import type { WirePassenger, WirePassengerDetails } from './schemas';

/** The error code for a save whose `Save-Order` is below that of one already made. */
export const SAVE_OVERTAKEN = 'SAVE_OVERTAKEN';

const WIRE_NAMES: Record<PassengerField, keyof WirePassengerDetails> = {
  firstName: 'first_name',
  middleNames: 'middle_names',
  lastName: 'last_name',
  email: 'email',
  sex: 'sex',
  dateOfBirth: 'dob',
  birthCity: 'birth_city',
  residenceCountry: 'residence_country',
  nationality: 'nationality',
  passportNumber: 'passport_no',
  passportExpiry: 'passport_expiry',
  passportCountry: 'passport_country',
  phone: 'phone',
  occupation: 'occupation',
  kinName: 'kin_name',
  kinRelationship: 'kin_relationship',
  kinEmail: 'kin_email',
  kinPhone: 'kin_mobile',
  hasSailedBefore: 'have_sailed_before',
  diets: 'diets',
  allergies: 'allergies',
  singleName: 'single_name',
  contactViaLead: 'contact_via_lead',
  documentType: 'document_type',
  guardianId: 'guardian_id',
};

const FIELDS = Object.keys(WIRE_NAMES) as PassengerField[];

const WIRE_STATUSES: Record<InvitationStatus, WirePassenger['user_status']> = {
  'not-invited': 'HasNotBeenInvited',
  invited: 'HasBeenInvited',
  'signed-in': 'HasLoggedIn',
};

const STATUSES = Object.keys(WIRE_STATUSES) as InvitationStatus[];

export function passengerFieldToWire(field: PassengerField): keyof WirePassengerDetails {
  return WIRE_NAMES[field];
}

export function passengerFieldFromWire(name: string): PassengerField | undefined {
  return FIELDS.find((field) => WIRE_NAMES[field] === name);
}

export function detailsToWire(details: Partial<PassengerDetails>): Partial<WirePassengerDetails> {
  const wire: Record<string, unknown> = {};
  for (const field of FIELDS) {
    const value = details[field];
    if (value === undefined) continue;
    wire[WIRE_NAMES[field]] = typeof value === 'boolean' ? flag(value) : value;
  }
  return wire;
}

export function detailsFromWire(wire: Partial<WirePassengerDetails>): Partial<PassengerDetails> {
  const details: Record<string, unknown> = {};
  for (const field of FIELDS) {
    const value = wire[WIRE_NAMES[field]];
    if (value === undefined) continue;
    details[field] = typeof value === 'number' && field !== 'guardianId' ? value === 1 : value;
  }
  return details;
}

export function passengerToWire(passenger: Passenger): WirePassenger {
  const { status, details } = passenger;
  // A spread with fields after it takes V8 several times as long.
  return Object.assign(details ? detailsToWire(details) : {}, {
    id: passenger.id,
    first_name: passenger.firstName,
    last_name: passenger.lastName,
    reserved: flag(passenger.isReserved),
    group_leader: flag(passenger.isLead),
    user: status === 'not-invited' ? null : { activated: flag(status === 'signed-in') },
    user_status: WIRE_STATUSES[status],
    invited_email: passenger.invitedEmail,
    invitation_refused: passenger.isInvitationRefused,
    is_self: flag(passenger.isViewer),
    can_edit: flag(details !== null),
    missing_fields: passenger.missingFields.map(passengerFieldToWire),
    unaccepted_terms: passenger.unacceptedTerms,
    viewer_accepts: passenger.viewerAccepts,
    erased_on: passenger.erasedOn,
    tenure: passenger.tenure,
    former_name: passenger.formerName,
  });
}

export function passengerFromWire(wire: WirePassenger): Passenger {
  return {
    id: wire.id,
    firstName: wire.first_name,
    lastName: wire.last_name,
    isLead: wire.group_leader === 1,
    isReserved: wire.reserved === 1,
    isViewer: wire.is_self === 1,
    status: STATUSES.find((status) => WIRE_STATUSES[status] === wire.user_status) ?? 'not-invited',
    invitedEmail: wire.invited_email,
    isInvitationRefused: wire.invitation_refused,
    missingFields: wire.missing_fields.flatMap((name) => passengerFieldFromWire(name) ?? []),
    unacceptedTerms: wire.unaccepted_terms,
    viewerAccepts: wire.viewer_accepts,
    erasedOn: wire.erased_on,
    tenure: wire.tenure,
    formerName: wire.former_name,
    details: wire.can_edit ? (detailsFromWire(wire) as PassengerDetails) : null,
  };
}
