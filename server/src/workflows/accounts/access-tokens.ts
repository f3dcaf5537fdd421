import { flag, type TokenClaims } from '@gangway/shared/contract';
import type { Role } from '@gangway/shared/domain';
import { addMinutes, min } from 'date-fns';
import { signToken, tokenReader, type ReadToken } from '../../foundation/signed-tokens';
import type { Session } from '../../records/accounts/tables';
import type { Context } from '../context';

const ACCESS_TOKEN_MINUTES = 15;

export function signAccessToken({ settings, now }: Context, session: Session, role: Role): string {
  const adminView = flag(session.viewedBookingId !== null);
  const claims = { sid: session.id, sub: String(session.userId), group: role, adminView };
  const expiresAt = min([addMinutes(now(), ACCESS_TOKEN_MINUTES), session.expiresAt]);
  return signToken(settings.secret, claims, now(), expiresAt);
}

export function accessTokenReader({ settings, now }: Context): ReadToken<TokenClaims> {
  return tokenReader(settings.secret, now);
}
