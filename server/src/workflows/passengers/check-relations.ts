import { guardianFault, phrase, type PassengerDetails } from '@gangway/shared/domain';
import { hasId } from '../../records/bookings/filters';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { invalidField } from '../../foundation/http/refusal';
import type { PassengerRow } from '../../records/passengers/tables';
import type { Vocabulary } from './vocabulary';

/** Refuses changes that name the wrong passenger as a guardian or as the way to reach someone. */
export async function checkRelations(
  tx: Database,
  place: PassengerRow,
  { contactViaLead, guardianId }: Partial<PassengerDetails>,
  { nameOf }: Vocabulary,
): Promise<void> {
  if (contactViaLead && place.isLead) {
    throw invalidField(
      nameOf('contactViaLead'),
      phrase('The lead cannot be reached through themselves'),
    );
  }
  // A caller may send back all that it read, a guardian who no longer qualifies included.
  if (!guardianId || guardianId === place.guardianId) return;
  const { passengers, departure } = theRow(
    await tx.query.bookings.findMany({
      columns: { id: true },
      where: hasId(place.bookingId),
      with: { passengers: true, departure: true },
    }),
  );
  const fault = guardianFault(place.id, guardianId, passengers, departure.startDate);
  if (fault) throw invalidField(nameOf('guardianId'), fault);
}
