import {
  activityPageSchema,
  activityQuerySchema,
  adminLinkSchema,
  dataSchema,
  doneSchema,
  emailBodySchema,
  idField,
  listedTokenSchema,
  newTokenSchema,
  referenceSchema,
  tokenRequestSchema,
  viewAsLinkSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import { createViewAsLink } from '../../workflows/staff/view-as';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { createAdmin } from '../../workflows/staff/create-admin';
import { listActivity } from '../../records/activity/list-activity';
import { issueToken, listTokens, revokeToken } from '../../workflows/staff/manage-tokens';

const config = { allow: ['admin'] } as const;

export function staffRoutes(api: Api, context: Context): void {
  api.get(
    '/v2/office/activity',
    {
      config,
      schema: {
        summary: 'Who did what and when, latest first',
        querystring: activityQuerySchema,
        response: { 200: dataSchema(activityPageSchema) },
      },
    },
    async (request) => ({ data: await listActivity(context.db, request.query) }),
  );

  api.post(
    '/v2/office/view-as',
    {
      config,
      schema: {
        summary: "Make a one-time link to a booking's guest view",
        body: referenceSchema,
        response: { 200: dataSchema(viewAsLinkSchema) },
      },
    },
    async (request) => ({
      data: await createViewAsLink(context, request.body.reference, adminOf(request)),
    }),
  );

  api.post(
    '/v2/office/admins',
    {
      config,
      schema: {
        summary: 'Make an admin, with a link to set their password',
        body: emailBodySchema,
        response: { 200: dataSchema(adminLinkSchema) },
      },
    },
    async (request) => ({
      data: await createAdmin(context, request.body.email, adminOf(request).name),
    }),
  );

  api.post(
    '/v2/office/tokens',
    {
      config,
      schema: {
        summary: 'Make an API token',
        body: tokenRequestSchema,
        response: { 200: dataSchema(newTokenSchema) },
      },
    },
    async (request) => ({
      data: await issueToken(context, request.body, adminOf(request).name),
    }),
  );

  api.get(
    '/v2/office/tokens',
    {
      config,
      schema: {
        summary: 'List the API tokens',
        response: { 200: dataSchema(z.array(listedTokenSchema)) },
      },
    },
    async () => ({ data: await listTokens(context) }),
  );

  api.delete(
    '/v2/office/tokens/:id',
    {
      config,
      schema: {
        summary: 'Revoke an API token',
        params: z.object({ id: idField }),
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await revokeToken(context, request.params.id, adminOf(request).name);
      return { result: 1 } as const;
    },
  );
}
