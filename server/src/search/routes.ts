import { bookingListSchema, bookingSearchSchema, dataSchema } from '@gangway/shared/contract';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { searchBookings } from './search-bookings';

export function searchRoutes(api: Api, portal: Portal): void {
  api.get(
    '/v2/office/bookings',
    {
      config: { allow: ['admin'] },
      schema: {
        summary: 'Search bookings by reference, name or email, newest first',
        querystring: bookingSearchSchema,
        response: { 200: dataSchema(bookingListSchema) },
      },
    },
    async (request) => ({ data: await searchBookings(portal, request.query) }),
  );
}
