import {
  createAdminCall,
  createTokenCall,
  createViewAsLinkCall,
  listActivityCall,
  listTokensCall,
  revokeTokenCall,
} from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { createViewAsLink } from '../../workflows/staff/view-as';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { createAdmin } from '../../workflows/staff/create-admin';
import { listActivity } from '../../records/activity/list-activity';
import { issueToken, listTokens, revokeToken } from '../../workflows/staff/manage-tokens';

export function staffRoutes(api: Api, context: Context): void {
  serve(api, listActivityCall, async (request) => ({
    data: await listActivity(context.db, request.query),
  }));

  serve(api, createViewAsLinkCall, async (request) => ({
    data: await createViewAsLink(context, request.body.reference, adminOf(request)),
  }));

  serve(api, createAdminCall, async (request) => ({
    data: await createAdmin(context, request.body.email, adminOf(request).name),
  }));

  serve(api, createTokenCall, async (request) => ({
    data: await issueToken(context, request.body, adminOf(request).name),
  }));

  serve(api, listTokensCall, async () => ({ data: await listTokens(context) }));

  serve(api, revokeTokenCall, async (request) => {
    await revokeToken(context, request.params.id, adminOf(request).name);
    return DONE;
  });
}
