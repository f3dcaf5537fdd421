import type { TermsPlace, TermsView } from '@gangway/shared/contract';
import {
  acceptanceOf,
  fullName,
  isEmptyReserved,
  mayEditPlace,
  t,
  type Language,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { acceptances, type AcceptanceRow } from '../../records/acceptances/tables';
import type { TermsRow } from '../../records/catalogue/tables';
import { findTermsIn, versionIdOf } from '../../records/catalogue/terms-in';
import type { PassengerRow } from '../../records/passengers/tables';
import { statusOf } from '../../records/passengers/visible-passenger';
import { hasWholeName, signerFor, takesLink, type Crew } from './crew';

/** An admin's view is the lead's, and can only look. A link shows only those whom its holder accepts for. */
export type Access = 'account' | 'look' | 'link';

function noteOn(crew: Crew, place: PassengerRow, isPrivy: boolean): string | null {
  if (!hasWholeName(place)) return t('Their name is needed first.');
  const signer = signerFor(crew, place);
  // Whether someone is a child is one of their details.
  if (signer === place || !isPrivy) return null;
  return signer
    ? t('{name} accepts for them, as their guardian.', { name: fullName(signer) })
    : t('A child needs a named adult as their guardian first.');
}

function describePlace(
  crew: Crew,
  place: PassengerRow,
  viewer: PassengerRow,
  access: Access,
  records: AcceptanceRow[],
  texts: TermsRow[],
): TermsPlace {
  const signs = signerFor(crew, place) === viewer;
  const isPrivy =
    signs || mayEditPlace({ isViewer: place === viewer, status: statusOf(place) }, viewer.isLead);
  const passesLink = viewer.isLead && takesLink(crew, place);
  const way = signs ? (place === viewer ? 'self' : 'guardian') : passesLink ? 'link' : null;
  const marks = crew.brand.terms.map((terms) => ({
    termsId: texts.find((text) => versionIdOf(text) === terms.id)?.id ?? terms.id,
    mark: acceptanceOf(place, terms, crew.startDate),
  }));
  return {
    passengerId: place.id,
    tenure: place.tenure,
    name: access === 'link' ? (place.firstName ?? fullName(place)) : fullName(place),
    way: access === 'look' || crew.isCancelled ? null : way,
    note: signs ? null : noteOn(crew, place, isPrivy),
    hasEmail: passesLink && place.email !== null,
    owed: marks.filter(({ mark }) => !mark).map(({ termsId }) => termsId),
    accepted: marks.flatMap(({ termsId, mark }) =>
      records
        .filter(({ id }) => isPrivy && id === mark?.id)
        .map(({ id, at, typedName }) => ({ id, termsId, at: at.toISOString(), typedName })),
    ),
  };
}

export async function termsView(
  db: Database,
  crew: Crew,
  viewer: PassengerRow,
  access: Access,
  language: Language,
): Promise<TermsView> {
  const texts = await findTermsIn(db, crew.brand, language);
  const records = await db.select().from(acceptances).where(eq(acceptances.bookingId, crew.id));
  const shown = crew.places.filter((place) =>
    access === 'link' ? signerFor(crew, place) === viewer : !isEmptyReserved(place),
  );
  return {
    terms: texts,
    places: shown.map((place) => describePlace(crew, place, viewer, access, records, texts)),
  };
}
