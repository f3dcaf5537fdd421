import { dataSchema, officeBookingSchema, referenceSchema } from '@gangway/shared/contract';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { showBooking } from './show-booking';

const config = { allow: ['admin'] } as const;
const BOOKING = '/v2/office/bookings/:reference';
const params = referenceSchema;

/** What the office sees of one booking, and does to it. */
export function deskRoutes(api: Api, portal: Portal): void {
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
    async (request) => ({ data: await showBooking(portal, request.params.reference) }),
  );
}
