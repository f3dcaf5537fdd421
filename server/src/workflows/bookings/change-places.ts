import { invalidField } from '../../foundation/http/refusal';
import { loadPlaces } from '../imports/load-places';
import { planPlaces } from '../imports/plan-places';
import { savePlaces } from '../imports/update-bookings';
import { differences, type Amendment } from './amendment';
import { checkReserved } from './check-terms';

/** Adds empty places, or drops some. One that bears any trace of a person always stays. */
export async function changePlaces({ tx, booking, changes, log }: Amendment): Promise<void> {
  if (changes.passengers === undefined && changes.reserved === undefined) return;
  const places = (await loadPlaces(tx, [booking.id])).get(booking.id) ?? [];
  const wereReserved = places.filter(({ isReserved }) => isReserved).length;
  const { passengers: total = places.length, reserved = wereReserved } = changes;
  checkReserved(total, reserved);

  const plan = planPlaces(places, { total, reserved });
  if ('cause' in plan) throw invalidField('passengers', plan.cause);
  await savePlaces(tx, [{ booking, places: plan }]);
  const detail = differences([
    ['Passengers', `${places.length}`, `${total}`],
    ['Reserved', `${wereReserved}`, `${reserved}`],
  ]);
  if (detail) await log('change-places', detail);
}
