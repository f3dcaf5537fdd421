import type { Brand } from '@gangway/shared/domain';
import type { BrandRow } from './tables';

export const BRAND_IMAGES_PATH = '/brand-images';

/** A brand as guests may see it: without its hidden notes. */
export function toBrand(row: BrandRow): Brand {
  const imageUrl = (name: string | null) => name && `${BRAND_IMAGES_PATH}/${name}`;
  return {
    ...row,
    logoUrl: imageUrl(row.logoImage),
    backgroundUrl: imageUrl(row.backgroundImage),
    guestNotes: row.guestNotes.filter((note) => note.isShown).map((note) => note.text),
  };
}
