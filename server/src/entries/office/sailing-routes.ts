import {
  changeSailingCall,
  getFlotillaCall,
  sendNoticeCall,
  unpinNoticeCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { changeSailing } from '../../workflows/sailings/change-sailing';
import { describeFlotilla, sendNotice, unpinNotice } from '../../workflows/sailings/notices';
import { staffOf } from '../access/access';

export function sailingRoutes(api: Api, context: Context): void {
  serve(api, changeSailingCall, async (request) => ({
    ...DONE,
    warnings: await changeSailing(context, request.params.id, request.body, staffOf(request).name),
  }));

  serve(api, getFlotillaCall, async ({ params }) => ({
    data: await describeFlotilla(context.db, params.id),
  }));

  serve(api, sendNoticeCall, async (request) => ({
    data: await sendNotice(
      context,
      request.body,
      staffOf(request).name,
      request.headers['idempotency-key'],
    ),
  }));

  serve(api, unpinNoticeCall, async (request) => {
    await unpinNotice(context, request.params.id, staffOf(request).name);
    return DONE;
  });
}
