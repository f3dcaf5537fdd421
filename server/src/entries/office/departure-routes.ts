import {
  EXPORT_FORMATS,
  dataSchema,
  departureDetailSchema,
  departureListSchema,
  departuresQuerySchema,
  idField,
} from '@gangway/shared/contract';
import { z } from 'zod';
import type { List } from '../../foundation/lists/list';
import { fileResponse, sendFile } from '../../foundation/http/send-file';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { attendees } from '../../workflows/departures/attendees';
import { describeDeparture } from '../../workflows/departures/describe-departure';
import { exportList } from '../../workflows/departures/export-list';
import { requireDeparture, type Sailing } from '../../records/departures/find-departures';
import { listDepartures } from '../../workflows/departures/list-departures';
import { manifest } from '../../workflows/departures/manifest';
import { skipperSheet } from '../../workflows/departures/skipper-sheet';

const config = { allow: ['admin'] } as const;

const departureParams = z.object({ id: idField });

export function departureRoutes(api: Api, context: Context): void {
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
    async (request) => ({ data: await listDepartures(context, request.query) }),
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
    async (request) => ({ data: await describeDeparture(context, request.params.id) }),
  );

  function inEveryFormat<Params extends { id: number }>(
    path: string,
    summary: string,
    params: z.ZodType<Params>,
    makeList: (context: Context, sailing: Sailing, params: Params) => Promise<List>,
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
          const list = await makeList(context, await requireDeparture(context.db, ids.id), ids);
          const file = await exportList(context, list, format, adminOf(request).name);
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
