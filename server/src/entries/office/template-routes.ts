import {
  dataSchema,
  doneSchema,
  idField,
  listedTemplateSchema,
  templateOverrideSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import {
  deleteOverride,
  findOverride,
  listTemplates,
  saveOverride,
} from '../../workflows/notifications/overrides';

const config = { allow: ['admin'] } as const;
const params = z.object({ id: idField });
const response = { 200: dataSchema(listedTemplateSchema) };

export function templateRoutes(api: Api, context: Context): void {
  api.get(
    '/v1/notifications',
    {
      config,
      schema: {
        summary: "List every mail's default wording and overrides, with its placeholders",
        response: { 200: dataSchema(z.array(listedTemplateSchema)) },
      },
    },
    async () => ({ data: await listTemplates(context.db) }),
  );

  api.get(
    '/v1/notifications/:id',
    { config, schema: { summary: 'Read an override', params, response } },
    async (request) => ({ data: await findOverride(context.db, request.params.id) }),
  );

  api.post(
    '/v1/notifications',
    {
      config,
      schema: {
        summary: "Override a mail's wording, for one brand or for all",
        body: templateOverrideSchema,
        response,
      },
    },
    async (request) => ({
      data: await saveOverride(context, request.body, { actor: adminOf(request).name }),
    }),
  );

  api.put(
    '/v1/notifications/:id',
    {
      config,
      schema: { summary: 'Replace an override', params, body: templateOverrideSchema, response },
    },
    async (request) => {
      const change = { actor: adminOf(request).name, id: request.params.id };
      return { data: await saveOverride(context, request.body, change) };
    },
  );

  api.delete(
    '/v1/notifications/:id',
    { config, schema: { summary: 'Remove an override', params, response: { 200: doneSchema } } },
    async (request) => {
      await deleteOverride(context, request.params.id, adminOf(request).name);
      return { result: 1 } as const;
    },
  );
}
