import type { RateLimitOptions } from '@fastify/rate-limit';
import * as contract from '@gangway/shared/contract';
import type { Call, ResponseOf, SchemasOf } from '@gangway/shared/contract';
import type { FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { z } from 'zod';
import type { Api } from './api';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route. One that does not say is refused when the server starts. */
    allow?: Call['allow'];
  }
}

type Part<C extends Call, Name extends string> =
  SchemasOf<C> extends Record<Name, infer Schema> ? z.output<Schema> : unknown;

export type CallRequest<C extends Call> = FastifyRequest<{
  Params: Part<C, 'params'>;
  Querystring: Part<C, 'query'>;
  Headers: Part<C, 'headers'>;
  Body: Part<C, 'body'>;
}>;

type Handler<C extends Call> = (
  request: CallRequest<C>,
  reply: FastifyReply,
) => Promise<ResponseOf<C>>;

/** What is the server's own business, and so not in the call's declaration. */
type Options = Omit<RouteShorthandOptions, 'config'> & { rateLimit?: RateLimitOptions };

export const DONE = { result: 1 } as const;

/** Adds the route of a declared call. Its request is checked, and its response is filtered. */
export function serve<C extends Call>(
  api: Api,
  call: C,
  ...rest: [Handler<C>] | [Options, Handler<C>]
): void {
  const [{ rateLimit, schema, ...options }, handler] = rest.length === 1 ? [{}, ...rest] : rest;
  const { query, response, failures, ...parts } = call.schemas(contract);
  api.route({
    ...options,
    method: call.method,
    url: call.path,
    config: { allow: call.allow, ...(rateLimit && { rateLimit }) },
    schema: {
      summary: call.summary,
      ...schema,
      ...parts,
      ...(query && { querystring: query }),
      response: { 200: response, ...failures },
    },
    handler: (request, reply) => handler(request as CallRequest<C>, reply),
  });
}
