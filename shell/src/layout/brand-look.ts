import type { BrandLook } from '@gangway/shared/domain';
import { sessionHome } from '../session/token-store';

const KEY = 'productContext';

export function lastBrand(): BrandLook | null {
  try {
    return JSON.parse(sessionHome().getItem(KEY) ?? 'null') as BrandLook | null;
  } catch {
    return null;
  }
}

/** Colours the page. Null, or a brand without a picture, falls back on the default tokens. */
export function wearBrand(brand: BrandLook | null): void {
  const { style } = document.documentElement;
  style.setProperty('--brand', brand?.colour ?? '');
  style.setProperty(
    '--brand-background',
    brand?.backgroundUrl ? `url(${brand.backgroundUrl})` : '',
  );
}

export function rememberBrand({ abbr, name, colour, logoUrl, backgroundUrl }: BrandLook): void {
  const look = { abbr, name, colour, logoUrl, backgroundUrl };
  sessionHome().setItem(KEY, JSON.stringify(look));
  wearBrand(look);
}

export function forgetBrand(): void {
  sessionHome().removeItem(KEY);
  wearBrand(null);
}
