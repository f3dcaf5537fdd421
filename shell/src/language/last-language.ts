import { LANGUAGE_COOKIE } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import { adminViewEnd } from '../session/token-store';

const COOKIE_SECONDS = 365 * 24 * 60 * 60;

export function lastLanguage(): string | undefined {
  return new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=([^;]+)`).exec(document.cookie)?.[1];
}

/** Lets the next page arrive in it. A view as guest must leave the admin's other tabs alone. */
export function rememberLanguage(language: Language): void {
  if (adminViewEnd()) return;
  document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
}
