import { getFiguresCall, ledgerCsvCall, ledgerXlsxCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { sendFile } from '../../foundation/http/send-file';
import { serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { describeFigures } from '../../workflows/figures/describe-figures';
import { exportLedger } from '../../workflows/figures/export-ledger';
import { staffOf } from '../access/access';

export function figureRoutes(api: Api, context: Context): void {
  serve(api, getFiguresCall, async ({ query }) => ({
    data: await describeFigures(context, query),
  }));

  for (const [format, call] of [
    ['csv', ledgerCsvCall],
    ['xlsx', ledgerXlsxCall],
  ] as const) {
    serve(api, call, async (request, reply) => {
      const { name, file } = await exportLedger(
        context,
        request.query,
        format,
        staffOf(request).name,
      );
      return sendFile(reply, name, format, file);
    });
  }
}
