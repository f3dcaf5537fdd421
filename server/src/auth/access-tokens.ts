import { flag, type TokenClaims } from '@gangway/shared/contract';
import type { Role } from '@gangway/shared/domain';
import { addMinutes, min } from 'date-fns';
import { SignJWT, errors, jwtVerify } from 'jose';
import type { Portal } from '../portal';
import type { Session } from './tables';

const ACCESS_TOKEN_MINUTES = 15;

function signingKey({ settings }: Portal): Uint8Array {
  return new TextEncoder().encode(settings.secret);
}

export function signAccessToken(portal: Portal, session: Session, role: Role): Promise<string> {
  const now = portal.now();
  const adminView = flag(session.viewedBookingId !== null);
  return new SignJWT({ sid: session.id, group: role, adminView })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(String(session.userId))
    .setIssuedAt(now)
    .setExpirationTime(min([addMinutes(now, ACCESS_TOKEN_MINUTES), session.expiresAt]))
    .sign(signingKey(portal));
}

export async function readAccessToken(portal: Portal, token: string): Promise<TokenClaims | null> {
  try {
    const options = { algorithms: ['HS256'], currentDate: portal.now() };
    return (await jwtVerify<TokenClaims>(token, signingKey(portal), options)).payload;
  } catch (error) {
    if (error instanceof errors.JOSEError) return null;
    throw error;
  }
}
