import { basisFromWire, detailsFromWire, savePassengerCall } from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { updatePassenger } from '../../workflows/passengers/update-passenger';

export function passengerRoutes(api: Api, context: Context): void {
  serve(api, savePassengerCall, async (request) => {
    const { id: bookingId, passengerId } = request.params;
    const { based_on: seen, ...sent } = request.body;
    const edit = { changes: detailsFromWire(sent), basis: seen && basisFromWire(seen) };
    const order = request.headers['save-order'];
    await updatePassenger(context, guestOf(request), { bookingId, passengerId }, edit, order);
    return DONE;
  });
}
