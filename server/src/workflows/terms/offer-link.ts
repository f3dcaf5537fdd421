import { phrase, type Language } from '@gangway/shared/domain';
import { Refusal, notFound } from '../../foundation/http/refusal';
import type { Throttle } from '../../records/accounts/throttle';
import type { Context } from '../context';
import { sendOnRequest } from '../mail/send-on-request';
import { takesLink, type Crew } from './crew';
import { termsLinkMail } from './terms-link-mail';
import { termsLinkFor } from './terms-links';

const MAIL_THROTTLE: Throttle = { name: 'terms-link', max: 30, minutes: 60 };

/** Gives the link, or null if it is mailed instead. */
export async function offerTermsLink(
  context: Context,
  crew: Crew,
  userId: number,
  { passengerId, byMail }: { passengerId: number; byMail?: boolean },
  askedIn: Language,
): Promise<string | null> {
  const isLead = crew.places.some((each) => each.isLead && each.userId === userId);
  const place = crew.places.find(({ id }) => id === passengerId);
  if (!isLead || !place || crew.isCancelled || crew.brand.terms.length === 0) throw notFound();
  if (!takesLink(crew, place) || (byMail && !place.email)) {
    throw new Refusal(
      409,
      'PLACE_TAKES_NO_LINK',
      phrase('A link is for a named adult who has not signed in. Mailing it needs their email.'),
    );
  }
  if (!byMail) return termsLinkFor(context, place, false);
  await sendOnRequest(
    context,
    MAIL_THROTTLE,
    termsLinkMail({ bookingId: crew.id, passengerId, tenure: place.tenure, userId, askedIn }),
  );
  return null;
}
