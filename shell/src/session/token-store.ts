import type { TokenClaims, TokenPair } from '@gangway/shared/contract';

const VIEW_ENDS_AT = 'viewEndsAt';
const RETRY_KEY = 'refreshRetryKey';

/** When this tab's view as guest ends, by this device's clock; null in an ordinary tab. */
export function adminViewEnd(): number | null {
  return Number(sessionStorage.getItem(VIEW_ENDS_AT)) || null;
}

/** A view as guest lives in its own tab, so that neither its start nor its end touches another. */
export function sessionHome(): Storage {
  return adminViewEnd() ? sessionStorage : localStorage;
}

export function readTokens(): TokenPair | null {
  const token = sessionHome().getItem('token');
  return token ? { token, refreshToken: sessionHome().getItem('refreshToken') ?? '' } : null;
}

/** For display and routing only: the server checks the signature. */
export function claimsOf(token: string): TokenClaims | null {
  try {
    const payload = token.split('.')[1] ?? '';
    return JSON.parse(atob(payload.replace(/-/g, '+').replace(/_/g, '/'))) as TokenClaims;
  } catch {
    return null;
  }
}

/** The same until new tokens are saved, so that a refresh whose response was lost can be repeated. */
export function refreshRetryKey(): string {
  const key =
    sessionHome().getItem(RETRY_KEY) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  sessionHome().setItem(RETRY_KEY, key);
  return key;
}

export function saveTokens({ token, refreshToken }: TokenPair): void {
  const claims = claimsOf(token);
  if (claims?.adminView) {
    sessionStorage.setItem(VIEW_ENDS_AT, String(Date.now() + (claims.exp - claims.iat) * 1000));
  } else if (adminViewEnd()) {
    clearTokens();
  }
  // Other tabs act on `token`, so its partner must be there first.
  sessionHome().setItem('refreshToken', refreshToken);
  sessionHome().setItem('token', token);
  sessionHome().removeItem(RETRY_KEY);
}

export function clearTokens(): void {
  for (const key of ['token', 'refreshToken', RETRY_KEY]) sessionHome().removeItem(key);
  sessionStorage.removeItem(VIEW_ENDS_AT);
}
