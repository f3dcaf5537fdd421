import {
  extraToWire,
  listExtrasCall,
  orderExtraCall,
  renameSeatsCall,
  selectionToWire,
} from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { offeredExtras } from '../../records/extras/offered-extras';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { orderExtra } from '../../workflows/extras/order-extra';
import { renameSeats } from '../../workflows/extras/rename-seats';

export function extraRoutes(api: Api, context: Context): void {
  const { db, now } = context;

  serve(api, listExtrasCall, async (request) => {
    const booking = await requireBooking(db, guestOf(request), hasId(request.params.id));
    return { data: (await offeredExtras(db, booking, now())).map(extraToWire) };
  });

  serve(api, orderExtraCall, async (request) => {
    const selection = await orderExtra(context, guestOf(request), request.body);
    return { success: true, data: selectionToWire(selection) } as const;
  });

  serve(api, renameSeatsCall, async (request) => {
    await renameSeats(context, guestOf(request), request.body);
    return DONE;
  });
}
