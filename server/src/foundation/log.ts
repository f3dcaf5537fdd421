import { DrizzleQueryError } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { pino, type DestinationStream, type Logger } from 'pino';

function describeError(error: Error & { code?: string }): object {
  const stack = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  if (error instanceof DrizzleQueryError) {
    // The messages of a failed query quote its values, and those may be a passport's.
    const cause = error.cause as { code?: string; constraint?: string } | undefined;
    return { query: error.query, code: cause?.code, constraint: cause?.constraint, stack };
  }
  return { type: error.name, message: error.message, code: error.code, stack };
}

/** Paths and query strings carry tokens and email addresses, so only the route's pattern is kept. */
function describeRequest(request: FastifyRequest): object {
  return { method: request.method, route: request.routeOptions.url, ip: request.ip };
}

export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: describeError, req: describeRequest } }, destination);
}
