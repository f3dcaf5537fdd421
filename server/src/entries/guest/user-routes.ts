import {
  dataSchema,
  doneSchema,
  emailBodySchema,
  flag,
  flagField,
  userInfoSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';
import type { Caller } from '../../workflows/accounts/caller';
import { findUserByEmail } from '../../records/accounts/find-user';

const config = { allow: ['guest', 'admin-view', 'admin', 'contractor'] } as const;

export function userRoutes(api: Api, { db }: Context): void {
  /** Only an admin may ask about an address that is not their own. */
  async function lookUp(caller: Caller | null, email: string) {
    const isOwn = caller && 'email' in caller && caller.email === email;
    if (caller?.kind !== 'admin' && !isOwn) throw notFound();
    return findUserByEmail(db, email);
  }

  api.get(
    '/v1/user-info/:email',
    {
      config,
      schema: {
        summary: 'Read an account',
        params: emailBodySchema,
        response: { 200: dataSchema(userInfoSchema) },
      },
    },
    async ({ caller, params }) => {
      const user = await lookUp(caller, params.email);
      if (!user) throw notFound();
      return {
        data: {
          id: user.id,
          email: user.email,
          first_name: user.firstName,
          last_name: user.lastName,
          last_login: user.lastLoginAt?.toISOString() ?? null,
          activated: flag(user.passwordHash !== null),
        },
      };
    },
  );

  api.post(
    '/v1/user-active',
    {
      config,
      schema: {
        summary: 'Whether an account has set its password',
        body: emailBodySchema,
        response: { 200: doneSchema.extend({ data: z.object({ activated: flagField }) }) },
      },
    },
    async ({ caller, body }) => {
      const user = await lookUp(caller, body.email);
      return { result: 1, data: { activated: flag(Boolean(user?.passwordHash)) } } as const;
    },
  );

  api.post(
    '/v1/user-last-login',
    {
      config,
      schema: {
        summary: 'As text: -1 for no account, 0 if it has never signed in, 1 if it has',
        body: emailBodySchema,
        response: { 200: { content: { 'text/plain': { schema: z.string() } } } },
      },
    },
    async ({ caller, body }, reply) => {
      const user = await lookUp(caller, body.email);
      return reply.type('text/plain').send(String(user ? flag(user.lastLoginAt !== null) : -1));
    },
  );
}
