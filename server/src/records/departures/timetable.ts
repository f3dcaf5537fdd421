import anyAscii from 'any-ascii';
import { sql } from 'drizzle-orm';
import { distance } from 'fastest-levenshtein';
import { inBatches } from '../../foundation/batches';
import { insertAll, updateAll } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { departures, type DepartureRow } from './tables';

export type Sailing = Pick<DepartureRow, 'routeId' | 'startDate' | 'durationDays' | 'boat'>;

function keyOf({ routeId, startDate, durationDays, boat }: Sailing): string {
  return `${routeId} ${startDate} ${durationDays} ${boat.toLowerCase()}`;
}

export function isSameSailing(one: Sailing, other: Sailing): boolean {
  return keyOf(one) === keyOf(other);
}

/** Names that differ only in a number, as a flotilla's do, are meant to. */
function nearlyNamed(boat: string, others: string[]): string | undefined {
  if (!boat || others.some((other) => other.toLowerCase() === boat.toLowerCase())) return undefined;
  const letters = (name: string) =>
    anyAscii(name)
      .toLowerCase()
      .replace(/[^a-z\d]/g, '');
  const number = (name: string) => /\d+|\b[IVX]+$/.exec(name)?.[0];
  const own = letters(boat);
  return others.find(
    (other) =>
      other &&
      number(other) === number(boat) &&
      distance(own, letters(other)) <= (own.length < 6 ? 1 : 2),
  );
}

/** The departures that exist, and those that an import has to create. */
export class Timetable {
  private readonly missing = new Map<string, Sailing>();
  private readonly respelt = new Map<string, Sailing>();

  private readonly boats: Set<string>;
  private readonly doubts = new Map<string, string[]>();

  private constructor(
    private readonly known: Map<string, Sailing & { id: number; formerDates?: string[] }>,
  ) {
    this.boats = new Set([...known.values()].map(({ boat }) => boat));
  }

  /** For a file, a sailing also answers to the days that it was moved from, unless another sails then. */
  static async load(tx: Database, reader: 'file' | 'office' = 'file'): Promise<Timetable> {
    const known = await tx.select().from(departures);
    const former = known.flatMap((departure) =>
      (reader === 'file' ? departure.formerDates : []).map(
        (startDate) => [keyOf({ ...departure, startDate }), departure] as const,
      ),
    );
    return new Timetable(
      new Map([...former, ...known.map((departure) => [keyOf(departure), departure] as const)]),
    );
  }

  /** A slip in a boat's name would make a second departure, with a passenger list of its own. */
  boatWarnings(boat: string): string[] {
    if (!this.doubts.has(boat)) {
      const meant = nearlyNamed(boat, [...this.boats]);
      this.doubts.set(
        boat,
        meant ? [`No boat is called “${boat}” yet, but one is called “${meant}”.`] : [],
      );
    }
    return this.doubts.get(boat) ?? [];
  }

  /** A file that names another boat on the day that `current` was moved from does not mean to move it back. */
  afterMove(listed: Sailing, current: Sailing): Sailing {
    const wasMoved = this.known.get(keyOf(current))?.formerDates?.includes(listed.startDate);
    const isNew = listed.routeId === current.routeId && !this.known.has(keyOf(listed));
    return wasMoved && isNew ? { ...listed, startDate: current.startDate } : listed;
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
