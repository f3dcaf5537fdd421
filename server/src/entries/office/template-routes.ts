import {
  createOverrideCall,
  deleteOverrideByPostCall,
  deleteOverrideCall,
  getOverrideCall,
  listTemplatesCall,
  previewWordingCall,
  replaceOverrideCall,
  testWordingCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import {
  deleteOverride,
  findOverride,
  listTemplates,
  saveOverride,
} from '../../workflows/office-mail/overrides';
import { previewWording, sendTestWording } from '../../workflows/office-mail/try-wording';
import { staffOf } from '../access/access';

export function templateRoutes(api: Api, context: Context): void {
  serve(api, listTemplatesCall, async ({ query }) => ({
    data: await listTemplates(context.db, query.language),
  }));

  serve(api, getOverrideCall, async (request) => ({
    data: await findOverride(context.db, request.params.id),
  }));

  serve(api, createOverrideCall, async (request) => ({
    data: await saveOverride(context, request.body, { actor: staffOf(request).name }),
  }));

  serve(api, replaceOverrideCall, async (request) => {
    const change = { actor: staffOf(request).name, id: request.params.id };
    return { data: await saveOverride(context, request.body, change) };
  });

  for (const call of [deleteOverrideCall, deleteOverrideByPostCall]) {
    serve(api, call, async (request) => {
      await deleteOverride(context, request.params.id, staffOf(request).name);
      return DONE;
    });
  }

  serve(api, previewWordingCall, async ({ body }) => ({
    data: await previewWording(context, body),
  }));

  serve(api, testWordingCall, async (request) => {
    await sendTestWording(context, request.body, staffOf(request));
    return DONE;
  });
}
