import { eq, type SQL } from 'drizzle-orm';
import { bookings } from './tables';

export function storedReference(reference: string): string {
  return reference.trim().toUpperCase();
}

export function hasReference(reference: string): SQL {
  return eq(bookings.reference, storedReference(reference));
}

export function hasId(id: number): SQL {
  return eq(bookings.id, id);
}
