import {
  bookingChangedSchema,
  bookingChangesSchema,
  cancellationSchema,
  correctionSaveSchema,
  dataSchema,
  doneSchema,
  guestRemovalSchema,
  idField,
  idempotencyHeaderSchema,
  leadEmailSchema,
  newBookingSchema,
  officeBookingSchema,
  officeInvitationSchema,
  referenceSchema,
  saveConflictSchema,
} from '@gangway/shared/contract';
import type { FastifyRequest } from 'fastify';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { cancelBooking } from '../../workflows/bookings/cancel-booking';
import { changeBooking } from '../../workflows/bookings/change-booking';
import { removeGuest, replaceGuest } from '../../workflows/bookings/change-guest';
import { correctLeadEmail } from '../../workflows/bookings/correct-lead-email';
import { correctPassenger } from '../../workflows/bookings/correct-passenger';
import { createBooking } from '../../workflows/bookings/create-booking';
import type { BookingCall } from '../../workflows/bookings/booking-call';
import { resendLink } from '../../workflows/bookings/resend-link';
import { showBooking } from '../../workflows/bookings/show-booking';

const config = { allow: ['admin'] } as const;
const BOOKING = '/v2/office/bookings/:reference';
const params = referenceSchema;
const placeParams = params.extend({ passengerId: idField });
const response = { 200: doneSchema };
const DONE = { result: 1 } as const;

function callOf(request: FastifyRequest<{ Params: { reference: string } }>): BookingCall {
  return { reference: request.params.reference, actor: adminOf(request).name };
}

/** What the office sees of one booking, and does to it. */
export function officeBookingRoutes(api: Api, context: Context): void {
  api.get(
    BOOKING,
    {
      config,
      schema: {
        summary: 'One booking, with every passenger and what only the office may see',
        params,
        response: { 200: dataSchema(officeBookingSchema) },
      },
    },
    async (request) => ({ data: await showBooking(context, request.params.reference) }),
  );

  api.post(
    '/v2/office/bookings',
    {
      config,
      schema: {
        summary: 'Create a booking, and mail its lead a link',
        headers: idempotencyHeaderSchema,
        body: newBookingSchema,
        response: { 200: dataSchema(referenceSchema) },
      },
    },
    async (request) => {
      const key = request.headers['idempotency-key'];
      return {
        data: { reference: await createBooking(context, request.body, adminOf(request).name, key) },
      };
    },
  );

  api.put(
    BOOKING,
    {
      config,
      schema: {
        summary: "Change any of a booking's price, due dates, departure, places, hold and mail",
        params,
        body: bookingChangesSchema,
        response: { 200: bookingChangedSchema },
      },
    },
    async (request) => {
      const warnings = await changeBooking(context, callOf(request), request.body);
      return warnings.length > 0 ? { ...DONE, warnings } : DONE;
    },
  );

  api.put(
    `${BOOKING}/passengers/:passengerId`,
    {
      config,
      schema: {
        summary: "Correct any of a passenger's details; null or an empty text clears one",
        params: placeParams,
        body: correctionSaveSchema,
        response: { ...response, 409: saveConflictSchema },
      },
    },
    async (request) => {
      const { based_on: basis, ...changes } = request.body;
      const { passengerId } = request.params;
      await correctPassenger(context, callOf(request), passengerId, { changes, basis });
      return DONE;
    },
  );

  api.post(
    `${BOOKING}/passengers/:passengerId/remove`,
    {
      config,
      schema: {
        summary: 'Take a guest off the booking, and delete their details',
        params: placeParams,
        body: guestRemovalSchema,
        response,
      },
    },
    async (request) => {
      await removeGuest(context, callOf(request), request.params.passengerId, request.body);
      return DONE;
    },
  );

  api.post(
    `${BOOKING}/passengers/:passengerId/invite`,
    {
      config,
      schema: {
        summary: 'Invite someone to a place, instead of whoever has it',
        params: placeParams,
        body: officeInvitationSchema,
        response,
      },
    },
    async (request) => {
      await replaceGuest(context, callOf(request), request.params.passengerId, request.body);
      return DONE;
    },
  );

  api.put(
    `${BOOKING}/lead-email`,
    {
      config,
      schema: {
        summary:
          'Correct the address of a lead who has not opened the booking, and mail them a link',
        params,
        body: leadEmailSchema,
        response,
      },
    },
    async (request) => {
      await correctLeadEmail(context, callOf(request), request.body.email);
      return DONE;
    },
  );

  api.post(
    `${BOOKING}/resend-link`,
    { config, schema: { summary: "Mail a booking's lead their link again", params, response } },
    async (request) => {
      await resendLink(context, callOf(request));
      return DONE;
    },
  );

  api.post(
    `${BOOKING}/cancel`,
    {
      config,
      schema: {
        summary: "Cancel a booking for good, which frees its extras' seats and refunds nothing",
        params,
        body: cancellationSchema,
        response,
      },
    },
    async (request) => {
      await cancelBooking(context, callOf(request), request.body?.reason);
      return DONE;
    },
  );
}
