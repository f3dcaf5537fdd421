import type { Signature, TermsView } from '@gangway/shared/contract';
import {
  acceptanceOf,
  fullName,
  nameOn,
  namesakesOf,
  phrase,
  type Language,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { Refusal, invalidField, notFound } from '../../foundation/http/refusal';
import { addAcceptance } from '../../records/acceptances/acceptances';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { refuseIfCancelled } from '../../records/bookings/refuse-if-cancelled';
import { termsVersions } from '../../records/catalogue/tables';
import { versionIdOf } from '../../records/catalogue/terms-in';
import { updatePlace } from '../../records/passengers/save-place';
import type { PassengerRow } from '../../records/passengers/tables';
import type { Context } from '../context';
import { placeHasChanged } from '../invitations/lock-place';
import { requireCrew, signerFor, type Crew } from './crew';
import { termsView, type Access } from './terms-view';

export interface Signer {
  bookingId: number;
  access: Access;
  /** For the record. */
  way: string;
  /** Called under the booking's lock. Throws if they have no place on it any more. */
  placeIn: (crew: Crew) => PassengerRow;
}

function isNameOf(typed: string, signer: PassengerRow): boolean {
  const withMiddle = { ...signer, firstName: [signer.firstName, signer.middleNames].join(' ') };
  return namesakesOf({ firstName: typed, lastName: null }, [signer, withMiddle]).length > 0;
}

/** Accepting again what is accepted records nothing, so it is safe to repeat. */
export function acceptTerms(
  { db, now }: Context,
  { bookingId, access, way, placeIn }: Signer,
  signature: Signature,
  language: Language,
): Promise<TermsView> {
  return db.transaction(async (tx) => {
    refuseIfCancelled(await lockBooking(tx, hasId(bookingId)));
    const crew = await requireCrew(tx, hasId(bookingId));
    const signer = placeIn(crew);
    const place = crew.places.find(({ id }) => id === signature.passengerId);
    if (!place || signerFor(crew, place) !== signer)
      throw notFound(phrase('You cannot accept for this guest.'));
    if (place.tenure !== signature.tenure) throw placeHasChanged();
    // A translation that has been corrected since it was read is still of the same version.
    const read = await tx.query.termsVersions.findFirst({
      columns: { id: true, translates: true },
      where: eq(termsVersions.id, signature.termsId),
    });
    const terms = read && crew.brand.terms.find(({ id }) => id === versionIdOf(read));
    if (!terms)
      throw new Refusal(
        409,
        'TERMS_CHANGED',
        phrase('This text has just changed. Please read the new one.'),
      );
    if (!isNameOf(signature.name, signer))
      throw invalidField(
        'name',
        phrase('Please type your own full name, as it is on the booking.'),
      );

    if (!acceptanceOf(place, terms, crew.startDate)) {
      const isByGuardian = signer !== place;
      const { id } = await addAcceptance(tx, {
        bookingId,
        termsId: signature.termsId,
        passengerName: fullName(place),
        typedName: signature.name,
        guardianName: isByGuardian ? fullName(signer) : null,
        way,
        at: now(),
      });
      const others = place.acceptances.filter(({ edition }) => edition !== terms.edition);
      place.acceptances = [
        ...others,
        { id, edition: terms.edition, name: nameOn(place), isByGuardian },
      ];
      await updatePlace(tx, place.id, { acceptances: place.acceptances });
    }
    return termsView(tx, crew, signer, access, language);
  });
}
