import {
  bookingSchema,
  bookingToWire,
  dataSchema,
  doneSchema,
  friendsSchema,
  referenceSchema,
  summarySchema,
  summaryToWire,
} from '@gangway/shared/contract';
import { inTripOrder } from '@gangway/shared/domain';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { GUEST_VIEW, guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { compiledSerializer } from '../../foundation/http/compiled-serializer';
import type { Context } from '../../workflows/context';
import { findBookings } from '../../records/trips/find-bookings';
import { openBooking } from '../../workflows/trips/open-booking';
import { saveFriends } from '../../workflows/trips/save-friends';

export function bookingRoutes(api: Api, context: Context): void {
  const { db, now } = context;

  async function summaryFor(request: FastifyRequest, reference?: string) {
    return { data: summaryToWire(await openBooking(context, guestOf(request), reference), now()) };
  }

  api.get(
    '/v2/gv/booking',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: "The guest's bookings, next trip first",
        response: { 200: dataSchema(z.array(bookingSchema)) },
      },
    },
    async (request) => {
      const found = inTripOrder(await findBookings(db, guestOf(request)), now());
      return { data: found.map((booking) => bookingToWire(booking, now())) };
    },
  );

  api.get(
    '/v2/gv/booking/:reference',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: 'One booking',
        params: referenceSchema,
        response: { 200: dataSchema(summarySchema.pick({ guestBooking: true })) },
      },
    },
    (request) => summaryFor(request, request.params.reference),
  );

  api.get(
    '/v2/gv/summary',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: 'One booking with its extras; without a reference, the next trip',
        querystring: referenceSchema.partial(),
        response: { 200: dataSchema(summarySchema) },
      },
      serializerCompiler: compiledSerializer,
    },
    (request) => summaryFor(request, request.query.reference),
  );

  api.post(
    '/v1/guest/booking',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: 'Name friends who travel on another booking (lead only)',
        body: friendsSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      // The flag follows from the names, so the one that is sent is not stored.
      const { bookingId, friends_booking_reference: friends, replaces } = request.body;
      await saveFriends(db, guestOf(request), bookingId, friends ?? '', replaces);
      return { result: 1 } as const;
    },
  );
}
