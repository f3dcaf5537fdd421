import { messages, type Basis } from '@gangway/shared/contract';
import {
  fullName,
  isPossibleBirthDate,
  PASSENGER_FIELD_LABELS,
  PASSENGER_FIELDS,
  withNamesSettled,
  type PassengerDetails,
  type PlainDate,
} from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/database';
import { violates } from '../../foundation/database/errors';
import { invalidField } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { formerNameAfter } from '../../records/passengers/former-name';
import { refuseClerksEdit } from '../../records/passengers/hide-passport';
import { updatePlace } from '../../records/passengers/save-place';
import { UNIQUE_EMAIL_PER_BOOKING, type PassengerRow } from '../../records/passengers/tables';
import { checkRelations } from './check-relations';
import { followName } from './follow-name';
import { refuseIfErased } from './refuse-if-erased';
import { refuseIfOutdated } from './refuse-if-outdated';
import type { Vocabulary } from './vocabulary';

export interface Edit {
  changes: Partial<PassengerDetails>;
  basis?: Basis;
}

interface Circumstances {
  today: PlainDate;
  vocabulary: Vocabulary;
  /** Set when it is an admin who corrects the details. */
  correction?: { actor: string; at: Date };
  isByClerk?: boolean;
}

/** The one write of a place's details, by a guest or by the office. Lock its booking, then it. */
export async function saveDetails(
  tx: Database,
  place: PassengerRow,
  { changes, basis }: Edit,
  { today, vocabulary, correction, isByClerk }: Circumstances,
): Promise<void> {
  const { nameOf } = vocabulary;
  if (isByClerk) refuseClerksEdit(place, changes, basis);
  if (basis) refuseIfOutdated(place, changes, basis, vocabulary);
  const fields = PASSENGER_FIELDS.filter((field) => field in changes);
  if (fields.length === 0) return;
  if (changes.dateOfBirth && !isPossibleBirthDate(changes.dateOfBirth, today)) {
    throw invalidField(nameOf('dateOfBirth'), messages.invalidBirthDate);
  }
  refuseIfErased(place, changes, nameOf);
  await checkRelations(tx, place, changes, vocabulary);
  const settled = withNamesSettled(place, changes);
  const formerName = formerNameAfter(place, settled);
  const saved = await updatePlace(tx, place.id, { ...settled, formerName }).catch(
    (error: unknown) => {
      const isTaken = violates(error, UNIQUE_EMAIL_PER_BOOKING);
      throw isTaken ? invalidField(nameOf('email'), messages.emailTaken) : error;
    },
  );
  await followName(tx, place, saved);
  if (!correction) return;

  const { bookingId } = place;
  // The log is kept for good, so it names the fields and never their values.
  const labels = fields.map((field) => PASSENGER_FIELD_LABELS[field]).join(', ');
  const detail = `${fullName(saved) || 'A place with no name'}: ${labels}`;
  await recordActivity(tx, { ...correction, action: 'correct-passenger', bookingId, detail });
}
