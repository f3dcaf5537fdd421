import { dataSchema, departureListSchema, departuresQuerySchema } from '@gangway/shared/contract';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { listDepartures } from './list-departures';

const config = { allow: ['admin'] } as const;

export function departureRoutes(api: Api, portal: Portal): void {
  api.get(
    '/v2/office/departures',
    {
      config,
      schema: {
        summary: 'List departures, with how many of their passengers are ready',
        querystring: departuresQuerySchema,
        response: { 200: dataSchema(departureListSchema) },
      },
    },
    async (request) => ({ data: await listDepartures(portal, request.query) }),
  );
}
