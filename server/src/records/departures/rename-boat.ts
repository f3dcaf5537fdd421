import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { departures } from './tables';

export async function renameBoat(tx: Database, departureId: number, boat: string): Promise<void> {
  await tx.update(departures).set({ boat }).where(eq(departures.id, departureId));
}
