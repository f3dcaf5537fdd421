import { isDeepStrictEqual } from 'node:util';
import {
  namedImages,
  TRANSLATED_LANGUAGES,
  type CatalogueFile,
  type CatalogueItem,
} from '@gangway/shared/contract';
import {
  DEFAULT_FEE_EXEMPT_COUNTRIES,
  toMajorUnits,
  type CardFeeRule,
} from '@gangway/shared/domain';
import { and, asc, eq } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { BRAND_IMAGES_PATH, imageUrl, listBrands } from '../../records/catalogue/brand';
import { brandTexts } from '../../records/catalogue/brand-texts';
import {
  bankAccounts,
  brandImages,
  brands,
  extras,
  routes,
  surveys,
  type BrandRow,
} from '../../records/catalogue/tables';
import { findTermsIn } from '../../records/catalogue/terms-in';
import { findDictionary, lookUp } from '../../records/catalogue/translator';

type ListedBrand = CatalogueFile['brands'][number];

function feeOf({ basisPoints, exemptCountries }: CardFeeRule): ListedBrand['card_fee'] {
  if (basisPoints === 0 && exemptCountries.length === 0) return null;
  const percent = basisPoints / 100;
  if (exemptCountries.length === 0) return { percent, applies_to: 'all' };
  const isUsual = isDeepStrictEqual(exemptCountries, DEFAULT_FEE_EXEMPT_COUNTRIES);
  return {
    percent,
    applies_to: 'outside-exempt',
    ...(!isUsual && { exempt_countries: [...exemptCountries] }),
  };
}

async function routesOf(db: Database, brandId: number): Promise<ListedBrand['routes']> {
  const rows = await db
    .select()
    .from(routes)
    .where(eq(routes.brandId, brandId))
    .orderBy(asc(routes.id));
  const isOffered = and(
    isAnyOf(
      extras.routeId,
      rows.map(({ id }) => id),
    ),
    extras.isOffered,
  );
  const offered = await db.select().from(extras).where(isOffered).orderBy(asc(extras.id));
  return rows.map((route) => ({
    name: route.name,
    country: route.country,
    guide_link: route.guideUrl,
    start_location: route.startLocation,
    end_location: route.endLocation,
    start_time: route.startTime,
    end_time: route.endTime,
    time_zone: route.timeZone,
    picture: route.pictureUrl,
    meeting_point: route.meetingPoint,
    map_link: route.mapUrl,
    base_phone: route.basePhone,
    notes: route.notes,
    days: route.days,
    extras: offered
      .filter(({ routeId }) => routeId === route.id)
      .map(
        ({
          code,
          name,
          description,
          pictureUrl: picture,
          day,
          time,
          price,
          currency,
          capacity,
        }) => ({
          ...{ code, name, description, picture, day, time, currency, capacity },
          price: toMajorUnits(price, currency),
        }),
      ),
  }));
}

async function accountsOf(db: Database, brandId: number): Promise<ListedBrand['bank_accounts']> {
  const rows = await db
    .select()
    .from(bankAccounts)
    .where(eq(bankAccounts.brandId, brandId))
    .orderBy(asc(bankAccounts.position));
  return rows.map(({ code, name, currency, countries, ...account }) => ({
    ...{ code, name, currency, countries },
    bank_name: account.bankName,
    account_name: account.accountName,
    items: account.accountItems,
    note_html: account.noteHtml,
    payment_link: account.paymentUrl,
  }));
}

async function surveyOf(db: Database, brandId: number): Promise<ListedBrand['survey']> {
  const [survey] = await db
    .select()
    .from(surveys)
    .where(and(eq(surveys.brandId, brandId), surveys.isCurrent));
  if (!survey) return null;
  const questions = survey.questions.map(({ text, allowsMany, options }) => ({
    text,
    multiple: allowsMany,
    options: options.map((option) => ({ text: option.text, open: option.isOpen })),
  }));
  return { description: survey.description, questions };
}

async function termsOf(db: Database, brand: BrandRow): Promise<ListedBrand['terms']> {
  return (await findTermsIn(db, brand, 'en')).map(({ code, title, version, text, continues }) => ({
    code,
    title,
    version,
    text,
    accept_again: continues === null,
  }));
}

async function translationsOf(db: Database, brand: BrandRow): Promise<ListedBrand['translations']> {
  const texts = await brandTexts(db, brand);
  const listed: ListedBrand['translations'] = {};
  for (const language of TRANSLATED_LANGUAGES) {
    const dictionary = await findDictionary(db, brand.id, language);
    const entries = texts
      .map(({ kind, text }) => [text, lookUp(dictionary, kind, text)] as const)
      .filter(([, translation]) => translation);
    if (entries.length > 0) listed[language] = Object.fromEntries(entries);
  }
  return Object.keys(listed).length > 0 ? listed : undefined;
}

/** As a catalogue file has it, but with the addresses of its pictures. */
async function exportBrand(db: Database, brand: BrandRow): Promise<ListedBrand> {
  const { id, instalmentRule: rule } = brand;
  return {
    abbr: brand.abbr,
    name: brand.name,
    label: brand.label,
    fleet_label: brand.fleetLabel,
    guide_label: brand.guideLabel,
    email: brand.email,
    terms_link: brand.termsUrl,
    advice_link: brand.adviceUrl,
    time_zone: brand.timeZone,
    colour: brand.colour,
    logo: imageUrl(brand.logoImage),
    background: imageUrl(brand.backgroundImage),
    pay_period: brand.payPeriodWeeks,
    instalments: rule && { count: rule.count, weeks_apart: rule.weeksApart },
    extras_close_days: brand.extrasCloseDays,
    scheduled_mail: brand.sendsScheduledMail,
    erase_after_days: brand.eraseAfterDays,
    card_fee: feeOf(brand.cardFee),
    guest_notes: brand.guestNotes.map(({ text, isShown }) => ({ text, shown: isShown })),
    questions_intro: brand.questionsIntroHtml,
    questions: brand.questions,
    survey: await surveyOf(db, id),
    terms: await termsOf(db, brand),
    bank_accounts: await accountsOf(db, id),
    routes: await routesOf(db, id),
    translations: await translationsOf(db, brand),
  };
}

export async function findListedBrand(
  db: Database,
  abbr: string,
): Promise<CatalogueItem | undefined> {
  const [brand] = await db.select().from(brands).where(eq(brands.abbr, abbr));
  return brand && exportBrand(db, brand);
}

/** Puts each stored picture in the place of its address. */
export async function embedPictures(db: Database, catalogue: object): Promise<void> {
  for (const { name, embed } of namedImages(catalogue)) {
    const [image] = await db
      .select()
      .from(brandImages)
      .where(eq(brandImages.name, name.replace(`${BRAND_IMAGES_PATH}/`, '')));
    if (image) embed(`data:${image.contentType};base64,${image.content.toString('base64')}`);
  }
}

export async function exportCatalogue(
  db: Database,
  pictures: 'embedded' | 'linked',
): Promise<{ brands: CatalogueItem[] }> {
  const catalogue = { brands: [] as CatalogueItem[] };
  for (const brand of await listBrands(db)) catalogue.brands.push(await exportBrand(db, brand));
  if (pictures === 'embedded') await embedPictures(db, catalogue);
  return catalogue;
}
