import { notFound } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { hasReference } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { addNote, deleteNote, findNotes } from '../../records/messages/notes';
import { markAnswered } from '../../records/messages/save-message';
import type { BookingCall } from '../bookings/booking-call';
import type { Context } from '../context';
import { keyReused, sourceOf, type OfficeCall } from '../ledger/office-call';

export function markMessage(
  { db, now }: Context,
  id: number,
  isAnswered: boolean,
  actor: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    const bookingId = await markAnswered(tx, id, isAnswered ? actor : null);
    if (!bookingId) throw notFound('There is no message with that id.');
    await recordActivity(tx, {
      at: now(),
      actor,
      action: isAnswered ? 'answer-message' : 'reopen-message',
      bookingId,
    });
  });
}

/** Also on a cancelled booking. */
export function writeNote({ db, now }: Context, call: OfficeCall, text: string): Promise<void> {
  return db.transaction(async (tx) => {
    const { id: bookingId } = await lockBooking(tx, hasReference(call.reference));
    const source = sourceOf(bookingId, call);
    const earlier = (await findNotes(tx, [bookingId])).find(
      (note) => source && note.source === source,
    );
    if (earlier && earlier.text !== text) throw keyReused();
    await addNote(tx, { bookingId, author: call.actor, text, source, at: now() });
  });
}

export function removeNote(
  { db, now }: Context,
  { reference, actor }: BookingCall,
  id: number,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { id: bookingId } = await lockBooking(tx, hasReference(reference));
    const note = await deleteNote(tx, bookingId, id);
    if (note)
      await recordActivity(tx, {
        at: now(),
        actor,
        action: 'remove-note',
        bookingId,
        detail: `By ${note.author}`,
      });
  });
}
