import { downloadOfficeAcceptanceCall, listAcceptancesCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { sendFile } from '../../foundation/http/send-file';
import { serve } from '../../foundation/http/serve';
import { hasReference } from '../../records/bookings/filters';
import type { Context } from '../../workflows/context';
import { drawAcceptance, listAcceptances } from '../../workflows/terms/acceptance-records';
import { requireCrew } from '../../workflows/terms/crew';

export function acceptanceRoutes(api: Api, context: Context): void {
  const { db } = context;

  serve(api, listAcceptancesCall, async ({ params }) => ({
    data: await listAcceptances(db, await requireCrew(db, hasReference(params.reference))),
  }));

  serve(api, downloadOfficeAcceptanceCall, async ({ params }, reply) => {
    const { name, pdf } = await drawAcceptance(context, params.id, 'en');
    return sendFile(reply, name, 'pdf', pdf);
  });
}
