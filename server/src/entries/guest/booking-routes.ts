import {
  bookingToWire,
  getBookingCall,
  getSummaryCall,
  listBookingsCall,
  saveFriendsCall,
  summaryToWire,
} from '@gangway/shared/contract';
import { inTripOrder, type Booking } from '@gangway/shared/domain';
import type { FastifyRequest } from 'fastify';
import { DONE, serve } from '../../foundation/http/serve';
import { guestOf, readerOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { compiledSerializer } from '../../foundation/http/compiled-serializer';
import type { Context } from '../../workflows/context';
import { findBookings } from '../../records/trips/find-bookings';
import { openBooking } from '../../workflows/trips/open-booking';
import { saveFriends } from '../../workflows/trips/save-friends';
import { inLanguageOf } from '../../foundation/http/language';
import { retellCardPayments } from '../../workflows/payments/retell-payment';

/** Most bookings have no card payment to speak of, and cost nothing here. */
function retellCards(request: FastifyRequest, booking: Booking): void {
  if (booking.cardPayments?.length) inLanguageOf(request, () => retellCardPayments(booking));
}

export function bookingRoutes(api: Api, context: Context): void {
  const { db, now } = context;

  async function summaryFor(request: FastifyRequest, reference?: string) {
    const summary = await openBooking(context, readerOf(request), reference);
    retellCards(request, summary.booking);
    return { data: summaryToWire(summary, now()) };
  }

  serve(api, listBookingsCall, async (request) => {
    const found = inTripOrder(await findBookings(db, readerOf(request)), now());
    for (const booking of found) retellCards(request, booking);
    return { data: found.map((booking) => bookingToWire(booking, now())) };
  });

  serve(api, getBookingCall, (request) => summaryFor(request, request.params.reference));

  serve(api, getSummaryCall, { serializerCompiler: compiledSerializer }, (request) =>
    summaryFor(request, request.query.reference),
  );

  serve(api, saveFriendsCall, async (request) => {
    // The flag follows from the names, so the one that is sent is not stored.
    const { bookingId, friends_booking_reference: friends, replaces } = request.body;
    await saveFriends(db, guestOf(request), bookingId, friends ?? '', replaces);
    return DONE;
  });
}
