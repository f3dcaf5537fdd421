import {
  basisFromWire,
  detailsFromWire,
  doneSchema,
  idField,
  passengerSaveSchema,
  saveConflictSchema,
  saveOrderHeaderSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import { GUEST_VIEW, guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { updatePassenger } from '../../workflows/passengers/update-passenger';

export function passengerRoutes(api: Api, context: Context): void {
  api.put(
    '/v1/bookings/:id/bookingpassengers/:passengerId',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: "Change any of a passenger's details; null or an empty text clears one",
        params: z.object({ id: idField, passengerId: idField }),
        headers: saveOrderHeaderSchema,
        body: passengerSaveSchema,
        response: { 200: doneSchema, 409: saveConflictSchema },
      },
    },
    async (request) => {
      const { id: bookingId, passengerId } = request.params;
      const { based_on: seen, ...sent } = request.body;
      const edit = { changes: detailsFromWire(sent), basis: seen && basisFromWire(seen) };
      const order = request.headers['save-order'];
      await updatePassenger(context, guestOf(request), { bookingId, passengerId }, edit, order);
      return { result: 1 } as const;
    },
  );
}
