import { messages } from '@gangway/shared/contract';
import {
  ERASED_FIELDS,
  formatDate,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../db/database';
import { Refusal } from '../http/refusal';
import { passengers } from '../passengers/tables';

/** A check in the database refuses the same changes, but cannot tell their sender why. */
export async function refuseIfErased(
  tx: Database,
  passengerId: number,
  changes: Partial<PassengerDetails>,
  nameOf: (field: PassengerField) => string,
): Promise<void> {
  const fields = ERASED_FIELDS.filter((field) => changes[field]);
  if (fields.length === 0) return;
  const place = await tx.query.passengers.findFirst({
    columns: { erasedOn: true },
    where: eq(passengers.id, passengerId),
  });
  if (!place?.erasedOn) return;
  const text = messages.staysErased(formatDate(place.erasedOn));
  const details = fields.map((field) => ({ text, field: nameOf(field) }));
  throw new Refusal(409, 'DETAILS_ERASED', text, details);
}
