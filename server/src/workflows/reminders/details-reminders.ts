import { paths } from '@gangway/shared/contract';
import {
  REQUIRED_PASSENGER_FIELDS,
  awaitsViewer,
  fieldLabel,
  fullName,
  isComplete,
  needsChasing,
  type Passenger,
} from '@gangway/shared/domain';
import type { Fact } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import type { Draft, Occasion } from './draft';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';

export const DETAILS_MISSING = defineTemplate({
  slug: 'details-missing',
  placeholders: [...TRIP_PLACEHOLDERS, 'guests'],
  subject: 'Guest details are missing from booking {{reference}}',
  paragraphs: [
    HELLO,
    'The port authorities need the details of everyone on board before you sail, and some are still missing. You can fill them in yourself, or invite each guest to add their own.',
  ],
});

export const OWN_DETAILS_MISSING = defineTemplate({
  slug: 'passenger-details-missing',
  placeholders: [...TRIP_PLACEHOLDERS, 'missing'],
  subject: 'We still need your details for {{route}}',
  paragraphs: [
    HELLO,
    'The port authorities need your details before you sail, and some are still missing. With your passport or identity card to hand, it takes a few minutes.',
  ],
});

function whatIsMissing({ missingFields, details, unacceptedTerms = [] }: Passenger): string {
  const fields =
    missingFields.length === REQUIRED_PASSENGER_FIELDS.length
      ? ['All details']
      : missingFields.map((field) => fieldLabel(field, details?.documentType));
  return [...fields, ...unacceptedTerms.map((title) => `Acceptance of “${title}”`)].join(', ');
}

export function detailsMissing({ trip, reader }: Occasion): Draft {
  const gaps = trip.passengers.flatMap((place, index) =>
    !needsChasing(place) ? [] : [{ name: fullName(place) || `Guest ${index + 1}`, place }],
  );
  const guests = gaps.map(({ name }) => name).join(', ');
  return {
    ...fill(DETAILS_MISSING, { ...tripValues(trip, reader), guests }),
    facts: [
      ...gaps.map(({ name, place }): Fact => [name, `Needs ${whatIsMissing(place).toLowerCase()}`]),
      ...tripFacts(trip),
    ],
    page: { label: 'Add guest details', path: paths.booking(trip.reference, 'details') },
  };
}

export function ownDetailsMissing({ trip, reader }: Occasion): Draft | null {
  const place = trip.passengers.find(({ isViewer }) => isViewer);
  if (!place) return null;
  const wards = trip.passengers.filter((each) => each !== place && awaitsViewer(each));
  const missing = [
    whatIsMissing(awaitsViewer(place) ? place : { ...place, unacceptedTerms: [] }),
    ...wards.map((ward) => `Acceptance of the terms for ${fullName(ward)}`),
  ]
    .filter(Boolean)
    .join(', ');
  if (!missing) return null;
  return {
    ...fill(OWN_DETAILS_MISSING, { ...tripValues(trip, reader), missing }),
    facts: [['Missing', missing], ...tripFacts(trip)],
    page: isComplete(place)
      ? { label: 'Read and accept', path: paths.booking(trip.reference, 'terms') }
      : { label: 'Add your details', path: paths.passenger(trip.reference, place.id) },
  };
}
