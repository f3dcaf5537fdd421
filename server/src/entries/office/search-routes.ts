import { bookingListSchema, bookingSearchSchema, dataSchema } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { searchBookings } from '../../records/search/search-bookings';

export function searchRoutes(api: Api, context: Context): void {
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
    async (request) => ({ data: await searchBookings(context, request.query) }),
  );
}
