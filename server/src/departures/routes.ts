import {
  EXPORT_FORMATS,
  dataSchema,
  departureDetailSchema,
  departureListSchema,
  departuresQuerySchema,
  idField,
} from '@gangway/shared/contract';
import { z } from 'zod';
import type { List } from '../documents/lists/list';
import { fileResponse, sendFile } from '../documents/send-file';
import { adminOf } from '../http/access';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { attendees } from './attendees';
import { describeDeparture } from './describe-departure';
import { exportList } from './export-list';
import { requireDeparture, type Sailing } from './find-departures';
import { listDepartures } from './list-departures';
import { manifest } from './manifest';
import { skipperSheet } from './skipper-sheet';

const config = { allow: ['admin'] } as const;

const departureParams = z.object({ id: idField });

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

  api.get(
    '/v2/office/departures/:id',
    {
      config,
      schema: {
        summary: 'Who is ready to sail on a departure, and what the others lack',
        params: departureParams,
        response: { 200: dataSchema(departureDetailSchema) },
      },
    },
    async (request) => ({ data: await describeDeparture(portal, request.params.id) }),
  );

  function inEveryFormat<Params extends { id: number }>(
    path: string,
    summary: string,
    params: z.ZodType<Params>,
    makeList: (portal: Portal, sailing: Sailing, params: Params) => Promise<List>,
  ) {
    for (const format of EXPORT_FORMATS) {
      const schema = {
        summary: `${summary}, as ${format.toUpperCase()}`,
        params,
        response: fileResponse(format),
      };
      api.get(
        `/v2/office/departures/:id/${path}.${format}`,
        { config, schema },
        async (request, reply) => {
          const ids = request.params as Params;
          const list = await makeList(portal, await requireDeparture(portal.db, ids.id), ids);
          const file = await exportList(portal, list, format, adminOf(request).name);
          const { title, subject } = list.letterhead;
          return sendFile(reply, `${title} ${subject}`, format, file);
        },
      );
    }
  }

  inEveryFormat('manifest', 'The passenger list for the port', departureParams, manifest);
  inEveryFormat('skipper-sheet', 'Diets, allergies and next of kin', departureParams, skipperSheet);
  inEveryFormat(
    'extras/:extraId/attendees',
    'Who has a seat on an extra',
    departureParams.extend({ extraId: idField }),
    attendees,
  );
}
