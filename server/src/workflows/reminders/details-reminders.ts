import { paths } from '@gangway/shared/contract';
import {
  REQUIRED_PASSENGER_FIELDS,
  awaitsViewer,
  currentLanguage,
  fieldLabel,
  fullName,
  isComplete,
  needsChasing,
  t,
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
      ? [t('All details')]
      : missingFields.map((field) => fieldLabel(field, details?.documentType));
  return [
    ...fields,
    ...unacceptedTerms.map((title) => t('Acceptance of “{title}”', { title })),
  ].join(', ');
}

/** Only English lowers a label inside a sentence: German nouns keep their capitals. */
function needs(place: Passenger): string {
  const labels = whatIsMissing(place);
  const missing = currentLanguage() === 'en' ? labels.toLowerCase() : labels;
  return t('mail|Needs {missing}', { missing });
}

export function detailsMissing({ trip, reader }: Occasion): Draft {
  const gaps = trip.passengers.flatMap((place, index) =>
    !needsChasing(place)
      ? []
      : [{ name: fullName(place) || t('Guest {number}', { number: index + 1 }), place }],
  );
  const guests = gaps.map(({ name }) => name).join(', ');
  return {
    ...fill(DETAILS_MISSING, { ...tripValues(trip, reader), guests }),
    facts: [...gaps.map(({ name, place }): Fact => [name, needs(place)]), ...tripFacts(trip)],
    page: { label: t('Add guest details'), path: paths.booking(trip.reference, 'details') },
  };
}

export function ownDetailsMissing({ trip, reader }: Occasion): Draft | null {
  const place = trip.passengers.find(({ isViewer }) => isViewer);
  if (!place) return null;
  const wards = trip.passengers.filter((each) => each !== place && awaitsViewer(each));
  const missing = [
    whatIsMissing(awaitsViewer(place) ? place : { ...place, unacceptedTerms: [] }),
    ...wards.map((ward) => t('Acceptance of the terms for {name}', { name: fullName(ward) })),
  ]
    .filter(Boolean)
    .join(', ');
  if (!missing) return null;
  return {
    ...fill(OWN_DETAILS_MISSING, { ...tripValues(trip, reader), missing }),
    facts: [[t('mail|Missing'), missing], ...tripFacts(trip)],
    page: isComplete(place)
      ? { label: t('Read and accept'), path: paths.booking(trip.reference, 'terms') }
      : { label: t('Add your details'), path: paths.passenger(trip.reference, place.id) },
  };
}
