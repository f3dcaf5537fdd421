import { callApi } from '@gangway/shared/client';
import {
  EDIT_CONFLICT,
  PLACE_CHANGED_HANDS,
  SAVE_OVERTAKEN,
  basisToWire,
  detailsFromWire,
  detailsToWire,
  passengerFieldToWire,
  savePassengerCall,
  type BodyOf,
  type WirePassengerDetails,
} from '@gangway/shared/contract';
import type { PassengerDetails, PassengerField } from '@gangway/shared/domain';
import { ApiError } from '@gangway/shared/platform';
import { changesIn, type Edit, type Place } from './edits';

export type SaveResult =
  | { kind: 'saved'; changes: Partial<PassengerDetails> }
  /** Nothing was saved. The edits that are not named here may be sent again. */
  | {
      kind: 'refused';
      refusals: Partial<Record<PassengerField, string>>;
      /** What is stored in the fields that were refused for having changed since their base. */
      current: Partial<PassengerDetails>;
    }
  | { kind: 'handed-over' }
  /** Nothing was saved, because the trip's passports and next of kin have been erased. */
  | { kind: 'erased' }
  /** They may or may not have been saved. */
  | { kind: 'unanswered' };

function refused(edits: Edit[], error: ApiError): SaveResult {
  const named = edits.flatMap((edit) => {
    const reason = error.details.find(({ field }) => field === passengerFieldToWire(edit.field));
    return reason ? [[edit.field, reason.text] as const] : [];
  });
  const all = edits.map(({ field }) => [field, error.message] as const);
  const { current } = error.failure as { current: Partial<WirePassengerDetails> };
  return {
    kind: 'refused',
    refusals: Object.fromEntries(named.length > 0 ? named : all),
    current: error.code === EDIT_CONFLICT ? detailsFromWire(current) : {},
  };
}

/** The order keeps a request that was given up on from landing on top of its successor. */
async function save({ bookingId, passengerId }: Place, body: BodyOf<typeof savePassengerCall>) {
  const params = { id: bookingId, passengerId };
  try {
    const headers = { 'save-order': String(Date.now()) };
    await callApi(savePassengerCall, { params, headers, body });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== SAVE_OVERTAKEN) throw error;
    // A save that is still awaited is the latest, so this device's clock has been set back.
    await callApi(savePassengerCall, { params, body });
  }
}

/** Makes one save, and reads what its response means for the edits in it. */
export async function sendEdits(place: Place, tenure: number, edits: Edit[]): Promise<SaveResult> {
  const changes = changesIn(edits);
  const seen = Object.fromEntries(edits.map(({ field, base }) => [field, base]));
  try {
    await save(place, { ...detailsToWire(changes), based_on: basisToWire({ ...seen, tenure }) });
    return { kind: 'saved', changes };
  } catch (error) {
    // Without a code it came from a proxy or a hotspot, which has no say over the edits.
    if (!(error instanceof ApiError) || !error.code) return { kind: 'unanswered' };
    if (error.code === 'DETAILS_ERASED') return { kind: 'erased' };
    if (error.status === 404 || error.code === PLACE_CHANGED_HANDS) return { kind: 'handed-over' };
    const isAboutTheSession = error.status === 401 || error.status === 403;
    if (error.isTemporary || error.status >= 500 || isAboutTheSession)
      return { kind: 'unanswered' };
    return refused(edits, error);
  }
}
