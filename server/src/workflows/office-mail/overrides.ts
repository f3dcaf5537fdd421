import {
  EDIT_CONFLICT,
  type ListedTemplate,
  type TemplateOverride,
} from '@gangway/shared/contract';
import { LANGUAGES, type Language } from '@gangway/shared/domain';
import { asc, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { violates } from '../../foundation/database/errors';
import { notFound, Refusal } from '../../foundation/http/refusal';
import {
  placeholdersOf,
  wordingIn,
  type Template,
  type Wording,
} from '../../foundation/mail/template';
import { recordActivity } from '../../records/activity/record-activity';
import { requireBrand } from '../../records/catalogue/require-brand';
import { removeOverride, storeOverride, type Override } from '../../records/mail/overrides';
import { ONE_OVERRIDE, templateOverrides } from '../../records/mail/tables';
import type { Context } from '../context';
import { TEMPLATES } from '../mail-delivery/mails';
import { checkLanguage, checkWording } from './check-wording';
import { requireTemplate } from './require-template';

const noSuchOverride = (id: number) => notFound(`There is no override with the id ${id}.`);

function listed(template: Template, override: Override): ListedTemplate {
  return {
    id: override.id,
    templateSlug: template.slug,
    productId: override.brandId,
    language: override.language ?? undefined,
    subject: override.subject,
    html: override.body,
    placeholders: placeholdersOf(template),
  };
}

function listedDefault(template: Template, language?: Language): ListedTemplate {
  const { subject, body } = wordingIn(language ?? 'en', template);
  return {
    id: null,
    templateSlug: template.slug,
    productId: null,
    language,
    subject,
    html: body,
    placeholders: placeholdersOf(template),
  };
}

/**
 * Each default, followed by its overrides. Those for one language are listed only when it is asked
 * for, since a caller that knows no languages would take them for everyone's.
 */
export async function listTemplates(db: Database, language?: Language): Promise<ListedTemplate[]> {
  const all = await db.select().from(templateOverrides).orderBy(asc(templateOverrides.id));
  const overrides = all.filter((row) => row.language === null || row.language === language);
  return TEMPLATES.filter(({ isForStaff }) => !(language && isForStaff)).flatMap((template) => [
    listedDefault(template, language),
    ...overrides.filter(({ slug }) => slug === template.slug).map((row) => listed(template, row)),
  ]);
}

export async function findOverride(db: Database, id: number): Promise<ListedTemplate> {
  const [found] = await db.select().from(templateOverrides).where(eq(templateOverrides.id, id));
  const template = TEMPLATES.find(({ slug }) => slug === found?.slug);
  if (!found || !template) throw noSuchOverride(id);
  return listed(template, found);
}

const inWhich = (language: Language | null) => (language ? ` in ${LANGUAGES[language]}` : '');

/** Replaces the override with this id, or adds one when there is no id. */
export async function saveOverride(
  { db, log, now }: Context,
  wanted: TemplateOverride,
  { actor, id }: { actor: string; id?: number },
): Promise<ListedTemplate> {
  const template = requireTemplate(log, wanted.templateSlug);
  const brand = wanted.productId ? await requireBrand(db, wanted.productId) : null;
  // Left out, it is kept: a script that knows no languages must not hand this text to every reader.
  const { language = id ? (await findOverride(db, id)).language : null } = wanted;
  const row = {
    slug: template.slug,
    brandId: brand?.id ?? null,
    language: checkLanguage(template, language),
    ...checkWording(template, wanted),
  };
  const detail = `${template.slug} for ${brand?.abbr ?? 'every brand'}${inWhich(row.language)}`;

  try {
    return await db.transaction(async (tx) => {
      const [current] = await tx
        .select()
        .from(templateOverrides)
        .where(eq(templateOverrides.id, id ?? 0))
        .for('update');
      const { replaces } = wanted;
      const isSeen = (seen: Wording) =>
        seen.subject === current?.subject && seen.body === current.body;
      if (current && replaces && !isSeen({ ...replaces, body: replaces.html }) && !isSeen(row)) {
        throw new Refusal(
          409,
          EDIT_CONFLICT,
          'Someone else has changed this wording meanwhile, so nothing was saved.',
        );
      }
      const saved = await storeOverride(tx, row, id);
      if (!saved) throw noSuchOverride(id ?? 0);
      await recordActivity(tx, { at: now(), actor, action: 'save-template', detail });
      return listed(template, saved);
    });
  } catch (error) {
    if (!violates(error, ONE_OVERRIDE)) throw error;
    const message = `There is already an override of ${detail}. Change that one with PUT.`;
    throw new Refusal(409, 'OVERRIDE_EXISTS', message);
  }
}

export function deleteOverride({ db, now }: Context, id: number, actor: string): Promise<void> {
  return db.transaction(async (tx) => {
    const gone = await removeOverride(tx, id);
    if (!gone) throw noSuchOverride(id);
    const detail = gone.slug + inWhich(gone.language);
    await recordActivity(tx, { at: now(), actor, action: 'delete-template', detail });
  });
}
