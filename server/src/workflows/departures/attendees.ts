import { ticketNumber } from '@gangway/shared/domain';
import { tabulate, type List, type ListColumn } from '../../foundation/lists/list';
import { notFound } from '../../foundation/http/refusal';
import type { Context } from '../context';
import type { Sailing } from '../../records/departures/find-departures';
import { findExtras, type Seat } from './find-extras';
import { byFamilyName, dayAndTime, letterheadOf } from './paperwork';

const COLUMNS: ListColumn<Seat>[] = [
  ['No.', 4, (_, index) => String(index + 1)],
  ['Family name', 25, (seat) => seat.lastName],
  ['Given names', 25, (seat) => seat.firstName],
  ['Booking', 14, (seat) => seat.reference],
  ['Ticket number', 14, ticketNumber],
];

/** For whoever runs an extra, who is told no more than the tickets say. */
export async function attendees(
  { db, now }: Context,
  sailing: Sailing,
  { extraId }: { extraId: number },
): Promise<List> {
  const extra = (await findExtras(db, sailing)).find(({ id }) => id === extraId);
  if (!extra) throw notFound('This departure has no extra with that id.');
  const letterhead = letterheadOf(sailing, 'Attendees', now());
  return {
    letterhead: { ...letterhead, subject: `${extra.name}, ${letterhead.subject}` },
    facts: [
      ['Extra', extra.name],
      ['Date and local time', dayAndTime(extra.date, extra.time)],
    ],
    caption: 'Attendees',
    ...tabulate(COLUMNS, extra.seats.sort(byFamilyName)),
    notes: [],
  };
}
