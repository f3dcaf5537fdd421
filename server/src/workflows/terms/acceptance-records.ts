import type { Acceptance } from '@gangway/shared/contract';
import { acceptanceOf, LANGUAGES, inLanguage, type Language } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import { findAcceptances } from '../../records/acceptances/acceptances';
import { acceptances } from '../../records/acceptances/tables';
import { hasId } from '../../records/bookings/filters';
import type { Context } from '../context';
import { howAccepted } from './acceptance-pdf';
import { requireCrew, type Crew } from './crew';

export async function listAcceptances(
  db: Database,
  { id, places, brand, startDate }: Crew,
): Promise<Acceptance[]> {
  const standing = places.flatMap((place) =>
    brand.terms.map((terms) => acceptanceOf(place, terms, startDate)?.id),
  );
  return (await findAcceptances(db, eq(acceptances.bookingId, id))).map((record) => ({
    id: record.id,
    title: record.terms.language
      ? `${record.terms.title} (${LANGUAGES[record.terms.language]})`
      : record.terms.title,
    version: record.terms.version,
    passengerName: record.passengerName,
    how: howAccepted(record),
    at: record.at.toISOString(),
    stands: standing.includes(record.id),
  }));
}

export async function drawAcceptance(
  { db, documents, now }: Context,
  id: number,
  language: Language,
): Promise<{ name: string; pdf: Buffer }> {
  const [record] = await findAcceptances(db, eq(acceptances.id, id));
  if (!record) throw notFound();
  const { brand, reference } = await requireCrew(db, hasId(record.bookingId));
  return {
    name: `acceptance-${reference}-${id}`,
    pdf: await inLanguage(language, () =>
      documents.draw('acceptance', { brand, reference }, record, now()),
    ),
  };
}
