import {
  dataSchema,
  doneSchema,
  extraOrderSchema,
  extraToWire,
  idField,
  seatNamesSchema,
  selectionAnswerSchema,
  selectionToWire,
  serviceSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import { hasId, requireBooking } from '../../records/trips/find-bookings';
import { offeredExtras } from '../../records/extras/offered-extras';
import { GUEST_VIEW, guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { orderExtra } from '../../workflows/extras/order-extra';
import { renameSeats } from '../../workflows/extras/rename-seats';

export function extraRoutes(api: Api, context: Context): void {
  const { db, now } = context;

  api.get(
    '/v2/gv/services/:id',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: 'The extras of the booking with this id',
        params: z.object({ id: idField }),
        response: { 200: dataSchema(z.array(serviceSchema)) },
      },
    },
    async (request) => {
      const booking = await requireBooking(db, guestOf(request), hasId(request.params.id));
      return { data: (await offeredExtras(db, booking, now())).map(extraToWire) };
    },
  );

  api.post(
    '/v2/gv/add-extra-service',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: 'Hold seats on an extra, and start paying for them',
        body: extraOrderSchema,
        response: { 200: selectionAnswerSchema },
      },
    },
    async (request) => {
      const selection = await orderExtra(context, guestOf(request), request.body);
      return { success: true, data: selectionToWire(selection) } as const;
    },
  );

  api.post(
    '/v1/update-booking-services-names',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: 'Change the names on seats that were bought',
        body: seatNamesSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await renameSeats(context, guestOf(request), request.body);
      return { result: 1 } as const;
    },
  );
}
