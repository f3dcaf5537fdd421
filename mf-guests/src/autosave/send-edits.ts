import { SAVE_OVERTAKEN, detailsToWire, passengerFieldToWire } from '@gangway/shared/contract';
import type { PassengerDetails } from '@gangway/shared/domain';
import { ApiError, api } from '@gangway/shared/platform';
import type { Edit, Place } from './edits';

export type Verdict =
  | { kind: 'saved'; changes: Partial<PassengerDetails> }
  /** Nothing was saved. The edits that are not named here may be sent again. */
  | { kind: 'refused'; refused: Edit[] }
  | { kind: 'handed-over' }
  /** Nothing was saved, because the trip's passports and next of kin have been erased. */
  | { kind: 'erased' }
  /** They may or may not have been saved. */
  | { kind: 'unanswered' };

function refusedEdits(edits: Edit[], error: ApiError): Edit[] {
  const named = edits.flatMap((edit) => {
    const reason = error.details.find(({ field }) => field === passengerFieldToWire(edit.field));
    return reason ? { ...edit, refusal: reason.text } : [];
  });
  return named.length > 0 ? named : edits.map((edit) => ({ ...edit, refusal: error.message }));
}

/** The order keeps a request that was given up on from landing on top of its successor. */
async function save({ bookingId, passengerId }: Place, body: object) {
  const path = `/v1/bookings/${bookingId}/bookingpassengers/${passengerId}`;
  try {
    await api.put(path, body, { 'save-order': String(Date.now()) });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== SAVE_OVERTAKEN) throw error;
    // A save that is still awaited is the latest, so this device's clock has been set back.
    await api.put(path, body);
  }
}

/** Makes one save, and reads what its answer means for the edits in it. */
export async function sendEdits(place: Place, edits: Edit[]): Promise<Verdict> {
  const changes = Object.fromEntries(edits.map(({ field, value }) => [field, value]));
  try {
    await save(place, detailsToWire(changes));
    return { kind: 'saved', changes };
  } catch (error) {
    // Without a code it came from a proxy or a hotspot, which has no say over the edits.
    if (!(error instanceof ApiError) || !error.code) return { kind: 'unanswered' };
    if (error.code === 'DETAILS_ERASED') return { kind: 'erased' };
    if (error.status === 404) return { kind: 'handed-over' };
    const isAboutTheSession = error.status === 401 || error.status === 403;
    if (error.isTemporary || error.status >= 500 || isAboutTheSession)
      return { kind: 'unanswered' };
    return { kind: 'refused', refused: refusedEdits(edits, error) };
  }
}
