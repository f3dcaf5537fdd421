import { paths } from '@gangway/shared/contract';
import {
  amountRemaining,
  finishDate,
  formatDate,
  formatMoney,
  isComplete,
  t,
  type Booking,
} from '@gangway/shared/domain';
import type { Fact } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import type { Draft, Occasion } from './draft';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';

const placeholders = [...TRIP_PLACEHOLDERS, 'meetingPoint', 'boat', 'returns'] as const;

export const PREDEPARTURE = defineTemplate({
  slug: 'predeparture',
  placeholders,
  subject: 'Getting ready for {{route}}',
  paragraphs: [
    HELLO,
    'Your trip is coming up. Now is a good time to check your passport or identity card and your travel insurance, and to plan your journey{{#meetingPoint}} to {{meetingPoint}}{{/meetingPoint}}.',
    'Here is where and when it all begins. Times are local to the trip.',
  ],
});

export const WEEK_PREDEPARTURE = defineTemplate({
  slug: 'week-predeparture',
  placeholders,
  subject: 'Nearly time to sail: {{route}}',
  paragraphs: [
    HELLO,
    'Not long now! Remember your passport or identity card, and keep this email handy for the day. Times are local to the trip.',
    'We look forward to welcoming you aboard.',
  ],
});

/** The lead answers for the whole booking, any other guest for their own place. */
function looseEnds({ account, passengers, viewerIsLead }: Booking): Fact[] {
  const owed = viewerIsLead ? amountRemaining(account) : 0;
  const hasGaps = passengers.some(
    (place) => (viewerIsLead || place.isViewer) && !isComplete(place),
  );
  return [
    [t('Left to pay'), owed > 0 ? formatMoney(owed, account.currency) : ''],
    [t('Still needed'), hasGaps ? (viewerIsLead ? t('Guest details') : t('Your details')) : ''],
  ];
}

export function departureReminder(
  template: typeof PREDEPARTURE,
  { trip, reader }: Occasion,
): Draft {
  const { route, departure } = trip;
  const meetingPoint = route.startLocation ?? '';
  const boat = departure.boat ?? '';
  const lastDay = formatDate(finishDate(departure), 'long');
  const returns = [lastDay, route.endTime].filter(Boolean).join(', ');
  const facts: Fact[] = [
    ...tripFacts(trip),
    [t('Meeting point'), meetingPoint],
    [t('Boat'), boat],
    [t('Finishes'), returns],
    ...looseEnds(trip),
  ];
  return {
    ...fill(template, { ...tripValues(trip, reader), meetingPoint, boat, returns }),
    facts: facts.filter(([, value]) => value),
    page: { label: t('Open your booking'), path: paths.booking(trip.reference, 'summary') },
  };
}
