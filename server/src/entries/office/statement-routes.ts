import {
  decideCreditCall,
  importStatementCall,
  limits,
  listCreditsCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { decideCredit } from '../../workflows/statements/decide-credit';
import { importStatement } from '../../workflows/statements/import-statement';
import { listCredits } from '../../workflows/statements/list-credits';
import { staffOf } from '../access/access';
import { takeFiles } from './take-files';

export function statementRoutes(api: Api, context: Context): void {
  takeFiles(api, (scope) => {
    const options = {
      bodyLimit: limits.importBytes,
      schema: { consumes: ['application/octet-stream'] },
    };
    serve(scope, importStatementCall, options, async (request) => {
      const { buffer, byteOffset, length } = request.body;
      const file = Buffer.from(buffer, byteOffset, length);
      return {
        data: await importStatement(context, file, {
          ...request.query,
          actor: staffOf(request).name,
        }),
      };
    });
  });

  serve(api, listCreditsCall, async ({ query }) => ({
    data: await listCredits(context.db, query),
  }));

  serve(api, decideCreditCall, async (request) => {
    await decideCredit(context, request.params.id, request.body, staffOf(request));
    return DONE;
  });
}
