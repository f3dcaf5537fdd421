import { and, asc, eq, isNull, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import type { MailContent } from '../mail/layout';
import { templateOverrides } from '../../records/mail/tables';
import { wordingIn, type Wording } from '../../foundation/mail/template';

/**
 * The operator's wording in the reader's language, else its wording for any language, else ours.
 * At each step a brand's own comes before the one for every brand.
 */
export async function findWording(
  db: Database,
  content: Pick<MailContent, 'template' | 'brand' | 'language'>,
): Promise<Wording> {
  const { slug, brandId, language } = templateOverrides;
  const override = await db.query.templateOverrides.findFirst({
    where: and(
      eq(slug, content.template.slug),
      or(isNull(brandId), eq(brandId, content.brand?.id ?? 0)),
      or(isNull(language), eq(language, content.language)),
    ),
    // Nulls sort last.
    orderBy: [asc(language), asc(brandId)],
  });
  return override ?? wordingIn(content.language, content.template);
}
