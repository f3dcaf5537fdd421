import { sql } from 'drizzle-orm';
import { departures } from '../bookings/tables';
import type { Database } from '../db/database';
import { inBatches } from './batches';
import { insertAll } from './bulk-statements';
import type { BookingRow } from './read-rows';

export type Sailing = Omit<typeof departures.$inferSelect, 'id'>;

export function sailingOf({ routeId, cells }: BookingRow): Sailing {
  const { start_date: startDate, trip_duration: durationDays, boat } = cells;
  return { routeId, startDate, durationDays, boat: boat ?? '' };
}

function keyOf({ routeId, startDate, durationDays, boat }: Sailing): string {
  return `${routeId} ${startDate} ${durationDays} ${boat.toLowerCase()}`;
}

export function isSameSailing(one: Sailing, other: Sailing): boolean {
  return keyOf(one) === keyOf(other);
}

/** The departures that exist, and those that an import has to create. */
export class Timetable {
  private readonly missing = new Map<string, Sailing>();

  private constructor(private readonly ids: Map<string, number>) {}

  static async load(tx: Database): Promise<Timetable> {
    const known = await tx.select().from(departures);
    return new Timetable(new Map(known.map((departure) => [keyOf(departure), departure.id])));
  }

  get missingCount(): number {
    return this.missing.size;
  }

  require(sailing: Sailing): void {
    const key = keyOf(sailing);
    if (!this.ids.has(key) && !this.missing.has(key)) this.missing.set(key, sailing);
  }

  async createMissing(tx: Database): Promise<void> {
    const returning = sql`
      returning id, route_id as "routeId", start_date::text as "startDate",
        duration_days as "durationDays", boat`;
    for await (const batch of inBatches([...this.missing.values()])) {
      const created: (Sailing & { id: number })[] = await insertAll(
        tx,
        departures,
        batch,
        returning,
      );
      for (const departure of created) this.ids.set(keyOf(departure), departure.id);
    }
  }

  idOf(sailing: Sailing): number {
    const id = this.ids.get(keyOf(sailing));
    if (id === undefined) throw new Error(`The departure ${keyOf(sailing)} was not created.`);
    return id;
  }
}
