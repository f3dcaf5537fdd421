import {
  changeStaffCall,
  confirmAuthenticatorCall,
  createAdminCall,
  createTokenCall,
  createViewAsLinkCall,
  getOwnAccountCall,
  inviteStaffCall,
  listActivityCall,
  listActivityKindsCall,
  listStaffCall,
  listTokensCall,
  revokeTokenByPostCall,
  revokeTokenCall,
  setStaffPolicyCall,
  startAuthenticatorCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import { ACTIONS } from '../../records/activity/actions';
import { listActivity } from '../../records/activity/list-activity';
import type { Context } from '../../workflows/context';
import {
  changeStaff,
  createAdmin,
  inviteStaff,
  listStaff,
} from '../../workflows/staff/manage-staff';
import { issueToken, listTokens, revokeToken } from '../../workflows/staff/manage-tokens';
import {
  confirmAuthenticator,
  describeOwnAccount,
  offerAuthenticator,
  setStaffPolicy,
} from '../../workflows/staff/own-authenticator';
import { createViewAsLink } from '../../workflows/staff/view-as';
import { staffOf } from '../access/access';

export function staffRoutes(api: Api, context: Context): void {
  serve(api, listActivityCall, async (request) => ({
    data: await listActivity(context.db, request.query),
  }));

  serve(api, listActivityKindsCall, () =>
    Promise.resolve({
      data: Object.entries(ACTIONS).map(([action, summary]) => ({ action, summary })),
    }),
  );

  serve(api, createViewAsLinkCall, async (request) => ({
    data: await createViewAsLink(context, request.body.reference, staffOf(request)),
  }));

  serve(api, createAdminCall, async (request) => ({
    data: await createAdmin(context, request.body, staffOf(request).name),
  }));

  serve(api, createTokenCall, async (request) => ({
    data: await issueToken(context, request.body, staffOf(request)),
  }));

  serve(api, listTokensCall, async () => ({ data: await listTokens(context) }));

  for (const call of [revokeTokenCall, revokeTokenByPostCall]) {
    serve(api, call, async (request) => {
      await revokeToken(context, request.params.id, staffOf(request).name);
      return DONE;
    });
  }

  serve(api, listStaffCall, async () => ({ data: await listStaff(context.db) }));

  serve(api, inviteStaffCall, async (request) => {
    await inviteStaff(context, request.body, staffOf(request).name);
    return DONE;
  });

  serve(api, changeStaffCall, async (request) => ({
    data: await changeStaff(context, request.params.email, request.body, staffOf(request).name),
  }));

  serve(api, setStaffPolicyCall, async (request) => {
    await setStaffPolicy(context, request.body.requiresAuthenticator, staffOf(request).name);
    return DONE;
  });

  serve(api, getOwnAccountCall, async (request) => ({
    data: await describeOwnAccount(context.db, staffOf(request)),
  }));

  serve(api, startAuthenticatorCall, async (request) => ({
    data: await offerAuthenticator(context, staffOf(request)),
  }));

  serve(api, confirmAuthenticatorCall, async (request) => ({
    data: await confirmAuthenticator(context, staffOf(request), request.body.code),
  }));
}
