import { and, asc, eq, isNull, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import type { MailContent } from '../mail/layout';
import { templateOverrides } from '../../records/mail/tables';
import type { Wording } from '../../foundation/mail/template';

/** The brand's own wording, else the one for every brand, else the default. */
export async function findWording(
  db: Database,
  { template, brand }: MailContent,
): Promise<Wording> {
  const { slug, brandId } = templateOverrides;
  const override = await db.query.templateOverrides.findFirst({
    where: and(eq(slug, template.slug), or(isNull(brandId), eq(brandId, brand?.id ?? 0))),
    // Nulls sort last.
    orderBy: asc(brandId),
  });
  return override ?? template;
}
