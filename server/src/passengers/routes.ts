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
import { GUEST_VIEW, guestOf } from '../http/access';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { updatePassenger } from './update-passenger';

export function passengerRoutes(api: Api, portal: Portal): void {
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
      await updatePassenger(portal, guestOf(request), { bookingId, passengerId }, edit, order);
      return { result: 1 } as const;
    },
  );
}
