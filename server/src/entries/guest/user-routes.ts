import { flag, getUserCall, userActiveCall, userLastLoginCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { serve } from '../../foundation/http/serve';
import { isStaff, type Caller } from '../../records/accounts/caller';
import { findUserByEmail } from '../../records/accounts/users';
import type { Context } from '../../workflows/context';

export function userRoutes(api: Api, { db }: Context): void {
  /** Only staff may ask about an address that is not their own. */
  async function lookUp(caller: Caller | null, email: string) {
    const isOwn = caller && 'email' in caller && caller.email === email;
    if (!isStaff(caller) && !isOwn) throw notFound();
    return findUserByEmail(db, email);
  }

  serve(api, getUserCall, async ({ caller, params }) => {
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
  });

  serve(api, userActiveCall, async ({ caller, body }) => {
    const user = await lookUp(caller, body.email);
    return { result: 1, data: { activated: flag(Boolean(user?.passwordHash)) } } as const;
  });

  serve(api, userLastLoginCall, async ({ caller, body }, reply) => {
    const user = await lookUp(caller, body.email);
    return reply.type('text/plain').send(String(user ? flag(user.lastLoginAt !== null) : -1));
  });
}
