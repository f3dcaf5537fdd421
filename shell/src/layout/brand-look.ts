import { BRAND_COOKIE } from '@gangway/shared/contract';
import type { BrandLook } from '@gangway/shared/domain';
import { adminViewEnd, sessionHome } from '../session/token-store';
import { mixBrandShades } from '../styles/brand-shades';

const KEY = 'productContext';
/** A cookie that outlasts a sign-out, so that the next sign-in page is still the brand's. */
const LAST_VISIT = 'lastBrand';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

/** A brand that an earlier release remembered has no address. */
type RememberedBrand = BrandLook & { email?: string };

export function lastBrand(): RememberedBrand | null {
  try {
    return JSON.parse(sessionHome().getItem(KEY) ?? 'null') as RememberedBrand | null;
  } catch {
    return null;
  }
}

/** Colours the page. Null, or a brand without a picture, falls back on the default tokens. */
export function applyBrand(brand: BrandLook | null): void {
  const { style } = document.documentElement;
  style.setProperty('--brand', brand?.colour ?? '');
  mixBrandShades(brand?.colour);
  style.setProperty(
    '--brand-background',
    brand?.backgroundUrl ? `url(${brand.backgroundUrl})` : '',
  );
  document.getElementById(BRAND_COOKIE)?.remove();
}

/** Lets the next page arrive in this brand. A view as guest must leave the admin's other tabs alone. */
function tellServer(brand: BrandLook | null) {
  if (adminViewEnd()) return;
  const look = new URLSearchParams(brand ? { colour: brand.colour } : {});
  if (brand?.backgroundUrl) look.set('background', brand.backgroundUrl);
  const value = encodeURIComponent(look.toString());
  document.cookie = `${BRAND_COOKIE}=${value}; path=/; max-age=${brand ? COOKIE_SECONDS : 0}; samesite=lax`;
}

export function rememberBrand(brand: RememberedBrand): void {
  const { abbr, name, colour, logoUrl, backgroundUrl, email } = brand;
  const look = { abbr, name, colour, logoUrl, backgroundUrl, email };
  sessionHome().setItem(KEY, JSON.stringify(look));
  if (!adminViewEnd())
    document.cookie = `${LAST_VISIT}=${abbr}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  tellServer(look);
  applyBrand(look);
}

export function forgetBrand(): void {
  sessionHome().removeItem(KEY);
  tellServer(null);
  applyBrand(null);
}

export function lastVisitedBrand(): string | null {
  return new RegExp(`(?:^|; )${LAST_VISIT}=([^;]+)`).exec(document.cookie)?.[1] ?? null;
}
