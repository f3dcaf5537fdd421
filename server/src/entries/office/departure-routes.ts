import {
  EXPORT_FORMATS,
  attendeesCalls,
  getDepartureCall,
  listDeparturesCall,
  manifestCalls,
  skipperSheetCalls,
  type Call,
  type ExportFormat,
} from '@gangway/shared/contract';
import { serve } from '../../foundation/http/serve';
import type { List } from '../../foundation/lists/list';
import { sendFile } from '../../foundation/http/send-file';
import { staffOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { attendees } from '../../workflows/departures/attendees';
import { describeDeparture } from '../../workflows/departures/describe-departure';
import { exportList } from '../../workflows/departures/export-list';
import { requireDeparture, type Sailing } from '../../records/departures/find-departures';
import { listDepartures } from '../../workflows/departures/list-departures';
import { manifest } from '../../workflows/departures/manifest';
import { skipperSheet } from '../../workflows/departures/skipper-sheet';

export function departureRoutes(api: Api, context: Context): void {
  serve(api, listDeparturesCall, async (request) => ({
    data: await listDepartures(context, request.query),
  }));

  serve(api, getDepartureCall, async (request) => ({
    data: await describeDeparture(context, request.params.id, staffOf(request).kind !== 'admin'),
  }));

  function serveList<Params extends { id: number }>(
    calls: Record<ExportFormat, Call>,
    makeList: (context: Context, sailing: Sailing, params: Params) => Promise<List>,
  ) {
    for (const format of EXPORT_FORMATS) {
      serve(api, calls[format], async (request, reply) => {
        const ids = request.params as Params;
        const list = await makeList(context, await requireDeparture(context.db, ids.id), ids);
        const file = await exportList(context, list, format, staffOf(request).name);
        const { title, subject } = list.letterhead;
        return sendFile(reply, `${title} ${subject}`, format, file);
      });
    }
  }

  serveList(manifestCalls, manifest);
  serveList(skipperSheetCalls, skipperSheet);
  serveList<{ id: number; extraId: number }>(attendeesCalls, attendees);
}
