import {
  createOverrideCall,
  deleteOverrideCall,
  getOverrideCall,
  listTemplatesCall,
  replaceOverrideCall,
} from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import {
  deleteOverride,
  findOverride,
  listTemplates,
  saveOverride,
} from '../../workflows/office-mail/overrides';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';

export function templateRoutes(api: Api, context: Context): void {
  serve(api, listTemplatesCall, async () => ({ data: await listTemplates(context.db) }));

  serve(api, getOverrideCall, async (request) => ({
    data: await findOverride(context.db, request.params.id),
  }));

  serve(api, createOverrideCall, async (request) => ({
    data: await saveOverride(context, request.body, { actor: adminOf(request).name }),
  }));

  serve(api, replaceOverrideCall, async (request) => {
    const change = { actor: adminOf(request).name, id: request.params.id };
    return { data: await saveOverride(context, request.body, change) };
  });

  serve(api, deleteOverrideCall, async (request) => {
    await deleteOverride(context, request.params.id, adminOf(request).name);
    return DONE;
  });
}
