import { parse, serialize } from 'cookie';
import type { FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { BrowserId } from '../../workflows/releases/choose-releases';

const COOKIE = 'gangway-browser';
const LIFETIME_SECONDS = 365 * 24 * 60 * 60;

export function cookieOf({ request }: FastifyReply, name: string): string | undefined {
  return parse(request.headers.cookie ?? '')[name];
}

/** A random id that means nothing else. The cookie is set only once a canary needs it. */
export function browserIdOf(reply: FastifyReply): BrowserId {
  let id = cookieOf(reply, COOKIE);
  return () => {
    if (id) return id;
    id = randomUUID();
    const options = {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      maxAge: LIFETIME_SECONDS,
    } as const;
    reply.header('set-cookie', serialize(COOKIE, id, options));
    return id;
  };
}
