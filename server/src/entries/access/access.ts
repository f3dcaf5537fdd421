import { messages } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../../foundation/http/api';
import { languageOf } from '../../foundation/http/language';
import { notAuthenticated, Refusal } from '../../foundation/http/refusal';
import {
  isStaff,
  type Caller,
  type GuestSession,
  type StaffCaller,
} from '../../records/accounts/caller';
import { accessTokenReader } from '../../workflows/accounts/access-tokens';
import { identifyCaller } from '../../workflows/accounts/identify-caller';
import type { Context } from '../../workflows/context';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | null;
  }
}

function forbidden(): Refusal {
  return new Refusal(403, 'INSUFFICIENT_PERMISSION', messages.insufficientPermission);
}

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function guardRoutes(api: Api, context: Context): void {
  const readAccessToken = accessTokenReader(context);
  api.decorateRequest('caller', null);

  api.addHook('onRoute', (route) => {
    const allow = route.config?.allow;
    if (!allow) throw new Error(`${route.url} does not declare who may call it.`);
    const security = allow === 'anyone' ? [] : [{ bearer: [] }];
    route.schema = { ...route.schema, security, 'x-allow': allow } as typeof route.schema;
  });

  // Before the body is read, so that a stranger cannot make the server take in an upload.
  api.addHook('onRequest', async (request) => {
    const { allow = [] } = request.routeOptions.config;
    if (allow === 'anyone' || request.is404) return;
    const token = tokenOf(request);
    request.caller = token ? await identifyCaller(context.db, readAccessToken, token) : null;
    if (!request.caller) throw notAuthenticated();
    if (allow.includes(request.caller.kind)) return;
    if (request.caller.kind !== 'enrolling') throw forbidden();
    // Not 403, which would sign them out.
    throw new Refusal(
      400,
      'AUTHENTICATOR_REQUIRED',
      'All staff now need an authenticator app. Open the office again to add one.',
    );
  });
}

export function guestOf({ caller }: FastifyRequest): GuestSession {
  if (caller?.kind === 'guest' || caller?.kind === 'admin-view') return caller;
  throw forbidden();
}

/** The same guest, for a call that only shows them their booking. */
export function readerOf(request: FastifyRequest): GuestSession & { readsIn: Language } {
  return { ...guestOf(request), readsIn: languageOf(request) };
}

export function staffOf({ caller }: FastifyRequest): StaffCaller {
  if (isStaff(caller)) return caller;
  throw forbidden();
}
