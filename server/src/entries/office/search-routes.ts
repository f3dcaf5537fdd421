import { searchBookingsCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { searchBookings } from '../../records/search/search-bookings';

export function searchRoutes(api: Api, context: Context): void {
  serve(api, searchBookingsCall, async (request) => ({
    data: await searchBookings(context, request.query),
  }));
}
