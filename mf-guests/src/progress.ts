import {
  isComplete,
  requiredFields,
  retell,
  t,
  type Booking,
  type Passenger,
} from '@gangway/shared/domain';
import { isSendable, type Edit } from './autosave/edits';

/** What stops an edit from being sent, or undefined if it only waits for a signal. */
export function obstacleTo(edit: Edit): string | undefined {
  if (isSendable(edit)) return undefined;
  if (edit.isDisputed) return t('Something else was saved in the meantime. Choose which to keep.');
  const reason = edit.refusal ?? edit.fault;
  return reason ? retell(reason) : t('This looks unfinished. Check it, then press Save.');
}

/** A saved detail no longer counts once the guest has begun to replace it with nothing usable. */
export function isCompleteWith(edits: Edit[], passenger: Passenger, booking: Booking): boolean {
  const { details } = passenger;
  const required = details
    ? requiredFields({ ...passenger, ...details }, booking.departure.startDate)
    : [];
  const isUsable = (edit: Edit) => isSendable(edit) && edit.value !== null;
  return (
    isComplete(passenger) && edits.every((edit) => isUsable(edit) || !required.includes(edit.field))
  );
}
