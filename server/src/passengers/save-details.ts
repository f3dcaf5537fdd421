import { messages } from '@gangway/shared/contract';
import {
  PASSENGER_FIELDS,
  PASSENGER_FIELD_LABELS,
  fullName,
  isPossibleBirthDate,
  type PassengerDetails,
  type PassengerField,
  type PlainDate,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../db/database';
import { violates } from '../db/errors';
import { theRow } from '../db/the-row';
import { refuseIfErased } from '../erasure/refuse-if-erased';
import { invalidField } from '../http/refusal';
import { recordActivity } from '../office/record-activity';
import { UNIQUE_EMAIL_PER_BOOKING, passengers } from './tables';

interface Circumstances {
  today: PlainDate;
  /** What the caller's request calls a field. */
  nameOf: (field: PassengerField) => string;
  /** Set when it is an admin who corrects the details. */
  correction?: { actor: string; at: Date };
}

/** The one write of a passenger's details, whether by a guest or by the office. */
export async function saveDetails(
  tx: Database,
  passengerId: number,
  changes: Partial<PassengerDetails>,
  { today, nameOf, correction }: Circumstances,
): Promise<void> {
  const fields = PASSENGER_FIELDS.filter((field) => field in changes);
  if (fields.length === 0) return;
  if (changes.dateOfBirth && !isPossibleBirthDate(changes.dateOfBirth, today)) {
    throw invalidField(nameOf('dateOfBirth'), messages.invalidBirthDate);
  }
  await refuseIfErased(tx, passengerId, changes, nameOf);
  const saved = await tx
    .update(passengers)
    .set(changes)
    .where(eq(passengers.id, passengerId))
    .returning()
    .catch((error: unknown) => {
      const isTaken = violates(error, UNIQUE_EMAIL_PER_BOOKING);
      throw isTaken ? invalidField(nameOf('email'), messages.emailTaken) : error;
    });
  if (!correction) return;

  const { bookingId, ...place } = theRow(saved);
  // The log is kept for good, so it names the fields and never their values.
  const labels = fields.map((field) => PASSENGER_FIELD_LABELS[field]).join(', ');
  const detail = `${fullName(place) || 'A place with no name'}: ${labels}`;
  await recordActivity(tx, { ...correction, action: 'correct-passenger', bookingId, detail });
}
