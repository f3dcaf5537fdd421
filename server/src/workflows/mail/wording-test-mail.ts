import { inLanguage, phrases, type Language } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/connection';
import type { Wording } from '../../foundation/mail/template';
import { listBrands } from '../../records/catalogue/brand';
import { requireBrand } from '../../records/catalogue/require-brand';
import type { Context } from '../context';
import { defineMail } from './define-mail';
import type { MailContent } from './layout';
import { findReader } from './reader';

const NAMES = { firstName: 'Ann', reference: 'AB-1234', route: 'Split to Hvar', overdue: '' };

const FIGURES = phrases({
  departs: 'example|Saturday 17 June, 14:00',
  amount: 'example|€450.00',
  remaining: 'example|€1,350.00',
  dueDate: 'example|6 May',
  balanceDue: 'example|6 May',
  paidOn: 'example|10 January',
});

export interface WordingTest extends Wording {
  brandId: number | null;
  placeholders: readonly string[];
  language?: Language;
}

/** A placeholder that has no example shows its own name. */
export async function withExamples(
  db: Database,
  { brandId, placeholders, subject, body, language = 'en' }: WordingTest,
): Promise<Omit<MailContent, 'to'>> {
  const examples: Record<string, string> = inLanguage(language, () => ({ ...NAMES, ...FIGURES }));
  return {
    language,
    brand: brandId ? await requireBrand(db, brandId) : ((await listBrands(db))[0] ?? null),
    // A slug that no override has, or the stored wording would be sent in place of this one.
    template: { slug: 'wording-test', placeholders, subject, body },
    values: Object.fromEntries(placeholders.map((name) => [name, examples[name] ?? `[${name}]`])),
  };
}

async function write(
  { db }: Context,
  { userId, ...test }: WordingTest & { userId: number },
): Promise<MailContent> {
  return {
    ...(await withExamples(db, test)),
    to: (await findReader(db, userId)).email,
    smallPrint:
      'This is a test, filled with examples. The real mail has its facts and its button above this line.',
  };
}

export const wordingTestMail = defineMail({
  kind: 'wording-test',
  priority: 'awaited',
  templates: [],
  write,
});
