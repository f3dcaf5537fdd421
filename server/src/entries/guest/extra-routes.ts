import {
  extraToWire,
  listExtrasCall,
  orderExtraCall,
  renameSeatsCall,
  selectionToWire,
} from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { hasId } from '../../records/bookings/filters';
import { translateExtra, translateOrder } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';
import { requireBooking } from '../../records/trips/find-bookings';
import { offeredExtras } from '../../records/extras/offered-extras';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { orderExtra } from '../../workflows/extras/order-extra';
import { renameSeats } from '../../workflows/extras/rename-seats';
import { inLanguageOf, languageOf } from '../../foundation/http/language';
import { retellSelection } from '../../workflows/payments/retell-payment';
import { findBookingTranslator } from '../../records/trips/translate-booking';

export function extraRoutes(api: Api, context: Context): void {
  const { db, now } = context;

  serve(api, listExtrasCall, async (request) => {
    const booking = await requireBooking(db, guestOf(request), hasId(request.params.id));
    const translator = await findTranslator(db, booking.brand.id, languageOf(request));
    const extras = await offeredExtras(db, booking, now());
    return { data: extras.map((extra) => extraToWire(translateExtra(extra, translator))) };
  });

  serve(api, orderExtraCall, async (request) => {
    const ordered = await orderExtra(context, guestOf(request), request.body);
    const translator = await findBookingTranslator(db, request.body.bookingId, languageOf(request));
    const selection = {
      ...ordered,
      extra: ordered.extra && translateOrder(ordered.extra, translator),
    };
    return {
      success: true,
      data: selectionToWire(inLanguageOf(request, () => retellSelection(selection))),
    } as const;
  });

  serve(api, renameSeatsCall, async (request) => {
    await renameSeats(context, guestOf(request), request.body);
    return DONE;
  });
}
