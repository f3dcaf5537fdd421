import type { BrandChanges, CatalogueBrand } from '@gangway/shared/contract';
import { DEFAULT_FEE_EXEMPT_COUNTRIES, type CardFeeRule } from '@gangway/shared/domain';
import { and, eq, notInArray } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { cleanOperatorHtml } from '../../foundation/operator-html';
import { bankAccounts, brandImages, brands } from './tables';

export type BrandImage = typeof brandImages.$inferSelect;

export interface CheckedBrand extends Omit<CatalogueBrand, 'logo' | 'background'> {
  logo: BrandImage | null;
  background: BrandImage | null;
  /** Those of its routes and extras, whose `picture` is by now a URL. */
  pictures: BrandImage[];
}

function toFeeRule(fee: CheckedBrand['card_fee']): CardFeeRule {
  if (!fee) return { basisPoints: 0, exemptCountries: [] };
  const exempt = fee.exempt_countries ?? DEFAULT_FEE_EXEMPT_COUNTRIES;
  return {
    basisPoints: Math.round(fee.percent * 100),
    exemptCountries: fee.applies_to === 'all' ? [] : exempt,
  };
}

async function saveBankAccounts(tx: Database, brandId: number, brand: CheckedBrand) {
  const codes = brand.bank_accounts.map(({ code }) => code);
  await tx
    .delete(bankAccounts)
    .where(and(eq(bankAccounts.brandId, brandId), notInArray(bankAccounts.code, codes)));

  for (const [position, account] of brand.bank_accounts.entries()) {
    const set = {
      position,
      name: account.name,
      currency: account.currency,
      bankName: account.bank_name,
      countries: account.countries,
      accountName: account.account_name,
      accountItems: account.items,
      noteHtml: cleanOperatorHtml(account.note_html),
      paymentUrl: account.payment_link ?? null,
    };
    await tx
      .insert(bankAccounts)
      .values({ brandId, code: account.code, ...set })
      .onConflictDoUpdate({ target: [bankAccounts.brandId, bankAccounts.code], set });
  }
}

/** Saves a brand with its images and bank accounts, and gives its id. */
export async function saveBrand(tx: Database, brand: CheckedBrand): Promise<number> {
  for (const image of [brand.logo, brand.background, ...brand.pictures]) {
    if (image) await tx.insert(brandImages).values(image).onConflictDoNothing();
  }
  const set = {
    name: brand.name,
    label: brand.label,
    fleetLabel: brand.fleet_label,
    guideLabel: brand.guide_label ?? null,
    email: brand.email,
    termsUrl: brand.terms_link ?? null,
    adviceUrl: brand.advice_link ?? null,
    timeZone: brand.time_zone,
    colour: brand.colour,
    logoImage: brand.logo?.name ?? null,
    backgroundImage: brand.background?.name ?? null,
    payPeriodWeeks: brand.pay_period,
    instalmentRule: brand.instalments
      ? { count: brand.instalments.count, weeksApart: brand.instalments.weeks_apart }
      : null,
    extrasCloseDays: brand.extras_close_days,
    sendsScheduledMail: brand.scheduled_mail,
    eraseAfterDays: brand.erase_after_days,
    cardFee: toFeeRule(brand.card_fee),
    guestNotes: brand.guest_notes.map(({ text, shown }) => ({ text, isShown: shown })),
    questions: brand.questions,
    questionsIntroHtml: cleanOperatorHtml(brand.questions_intro),
  };
  const { id } = theRow(
    await tx
      .insert(brands)
      .values({ abbr: brand.abbr, ...set })
      .onConflictDoUpdate({ target: brands.abbr, set })
      .returning({ id: brands.id }),
  );
  await saveBankAccounts(tx, id, brand);
  return id;
}

export async function updateBrand(tx: Database, id: number, changes: BrandChanges): Promise<void> {
  await tx.update(brands).set(changes).where(eq(brands.id, id));
}
