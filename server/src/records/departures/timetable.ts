import { sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { inBatches } from '../../foundation/batches';
import { insertAll, updateAll } from '../../foundation/database/bulk-statements';
import { departures } from './tables';

export type Sailing = Omit<typeof departures.$inferSelect, 'id'>;

function keyOf({ routeId, startDate, durationDays, boat }: Sailing): string {
  return `${routeId} ${startDate} ${durationDays} ${boat.toLowerCase()}`;
}

export function isSameSailing(one: Sailing, other: Sailing): boolean {
  return keyOf(one) === keyOf(other);
}

/** The departures that exist, and those that an import has to create. */
export class Timetable {
  private readonly missing = new Map<string, Sailing>();
  private readonly respelt = new Map<string, Sailing>();

  private constructor(private readonly known: Map<string, Sailing & { id: number }>) {}

  static async load(tx: Database): Promise<Timetable> {
    const known = await tx.select().from(departures);
    return new Timetable(new Map(known.map((departure) => [keyOf(departure), departure])));
  }

  get missingCount(): number {
    return this.missing.size;
  }

  /** Gives the sailing with its boat spelt as the departure has it. */
  require(sailing: Sailing): Sailing {
    const key = keyOf(sailing);
    const found = this.respelt.get(key) ?? this.known.get(key) ?? this.missing.get(key);
    if (!found) this.missing.set(key, sailing);
    return found ?? sailing;
  }

  /** Corrects the case of a boat's name, for everyone aboard. The first row to do so decides. */
  respell(sailing: Sailing): Sailing {
    if (!this.respelt.has(keyOf(sailing))) this.respelt.set(keyOf(sailing), sailing);
    return this.require(sailing);
  }

  async saveSpellings(tx: Database): Promise<void> {
    const spellings = [...this.respelt.values()].map((one) => ({
      id: this.idOf(one),
      boat: one.boat,
    }));
    await updateAll(tx, departures, spellings);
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
      for (const departure of created) this.known.set(keyOf(departure), departure);
    }
  }

  idOf(sailing: Sailing): number {
    const id = this.known.get(keyOf(sailing))?.id;
    if (id === undefined) throw new Error(`The departure ${keyOf(sailing)} was not created.`);
    return id;
  }
}
