import { flag, type TokenClaims } from '@gangway/shared/contract';
import type { Role } from '@gangway/shared/domain';
import { addMinutes, min } from 'date-fns';
import { SignJWT } from 'jose';
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Context } from '../context';
import type { Session } from '../../records/accounts/tables';

const ACCESS_TOKEN_MINUTES = 15;

export function signAccessToken(context: Context, session: Session, role: Role): Promise<string> {
  const now = context.now();
  const adminView = flag(session.viewedBookingId !== null);
  return new SignJWT({ sid: session.id, group: role, adminView })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(String(session.userId))
    .setIssuedAt(now)
    .setExpirationTime(min([addMinutes(now, ACCESS_TOKEN_MINUTES), session.expiresAt]))
    .sign(new TextEncoder().encode(context.settings.secret));
}

/**
 * Every call comes through here, and jose's own check, which waits on WebCrypto, was the largest
 * part of a summary's cost. The token's header is not consulted: the algorithm is always HS256.
 */
export function readAccessToken(context: Context, token: string): TokenClaims | null {
  const dot = token.lastIndexOf('.');
  const hmac = createHmac('sha256', context.settings.secret).update(token.slice(0, dot));
  const expected = Buffer.from(hmac.digest('base64url'));
  const given = Buffer.from(token.slice(dot + 1));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;

  const payload = Buffer.from(token.slice(token.indexOf('.') + 1, dot), 'base64url');
  const claims = JSON.parse(payload.toString()) as TokenClaims;
  return claims.exp * 1000 > context.now().getTime() ? claims : null;
}
