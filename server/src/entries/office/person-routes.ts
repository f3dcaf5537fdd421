import { erasePersonCall, exportPersonCall, findPersonCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { erasePerson } from '../../workflows/people/erase-person';
import { exportPerson } from '../../workflows/people/export-person';
import { describePerson, findPerson } from '../../workflows/people/find-person';
import { staffOf } from '../access/access';

export function personRoutes(api: Api, context: Context): void {
  serve(api, findPersonCall, async ({ body }) => ({
    data: describePerson(await findPerson(context.db, body), context.now()),
  }));

  serve(api, exportPersonCall, async (request) => ({
    data: await exportPerson(context, request.body, staffOf(request).name),
  }));

  serve(api, erasePersonCall, async (request) => {
    const { person, despiteWarnings = false } = request.body;
    await erasePerson(context, person, despiteWarnings, staffOf(request).name);
    return DONE;
  });
}
