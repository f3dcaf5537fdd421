import type { Brand } from '@gangway/shared/domain';
import { asc } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { brands, type BrandRow } from './tables';

export const BRAND_IMAGES_PATH = '/brand-images';

export function imageUrl(name: string | null): string | null {
  return name && `${BRAND_IMAGES_PATH}/${name}`;
}

/** A brand as guests may see it: without its hidden notes. */
export function toBrand(row: BrandRow): Brand {
  return {
    id: row.id,
    abbr: row.abbr,
    name: row.name,
    colour: row.colour,
    label: row.label,
    fleetLabel: row.fleetLabel,
    guideLabel: row.guideLabel,
    email: row.email,
    termsUrl: row.termsUrl,
    adviceUrl: row.adviceUrl,
    timeZone: row.timeZone,
    payPeriodWeeks: row.payPeriodWeeks,
    extrasCloseDays: row.extrasCloseDays,
    cardFee: row.cardFee,
    questions: row.questions,
    questionsIntroHtml: row.questionsIntroHtml,
    logoUrl: imageUrl(row.logoImage),
    backgroundUrl: imageUrl(row.backgroundImage),
    guestNotes: row.guestNotes.filter((note) => note.isShown).map((note) => note.text),
  };
}

export function listBrands(db: Database): Promise<BrandRow[]> {
  return db.select().from(brands).orderBy(asc(brands.name));
}
