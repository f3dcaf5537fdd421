import type { PassengerDetails } from '../../domain';
import { detailsFromWire, detailsToWire } from './passenger-wire';
import type { WirePassengerDetails } from './schemas';

/** The error code for a save of a field that someone else has changed since its editor saw it. */
export const EDIT_CONFLICT = 'EDIT_CONFLICT';

/** The error code for a save that was meant for someone who no longer has the place. */
export const PLACE_CHANGED_HANDS = 'PLACE_CHANGED_HANDS';

/** What an editor last saw of a place: whose it was, and the values that they are replacing. */
export interface Basis extends Partial<PassengerDetails> {
  tenure?: number;
}

export type WireBasis = Partial<WirePassengerDetails> & { tenure?: number };

export function basisToWire(basis: Basis): WireBasis {
  return { ...detailsToWire(basis), tenure: basis.tenure };
}

export function basisFromWire(wire: WireBasis): Basis {
  return { ...detailsFromWire(wire), tenure: wire.tenure };
}
