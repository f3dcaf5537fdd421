import { getUnixTime } from 'date-fns';
import { TokenError, createSigner, createVerifier } from 'fast-jwt';

export function signToken(key: string, claims: object, now: Date, expiresAt: Date): string {
  const times = { iat: getUnixTime(now), exp: getUnixTime(expiresAt) };
  return createSigner({ key, algorithm: 'HS256' })({ ...claims, ...times });
}

/** Null for a token that is forged, malformed or out of date. */
export type ReadToken<Claims> = (token: string) => Claims | null;

/** Preparing the key costs more than checking a token, so keep a reader that is used often. */
export function tokenReader<Claims>(key: string, now: () => Date): ReadToken<Claims> {
  // The library would judge the expiry by the machine's clock, which tests cannot move.
  const verify = createVerifier({ key, algorithms: ['HS256'], ignoreExpiration: true });
  return (token) => {
    try {
      const claims = verify(token) as Claims & { exp: number };
      return claims.exp * 1000 > now().getTime() ? claims : null;
    } catch (error) {
      if (error instanceof TokenError) return null;
      throw error;
    }
  };
}
