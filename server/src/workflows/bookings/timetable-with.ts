import { scheduleExtras } from '../../records/extras/offered-extras';
import type { Database } from '../../foundation/database/database';
import { Timetable, type Sailing } from '../../records/departures/timetable';

/** A timetable that has this sailing, with its route's extras. Take the import's lock first. */
export async function timetableWith(tx: Database, sailing: Sailing): Promise<Timetable> {
  const timetable = await Timetable.load(tx, 'office');
  timetable.require(sailing);
  if (timetable.missingCount > 0) {
    await timetable.createMissing(tx);
    await scheduleExtras(tx);
  }
  return timetable;
}
