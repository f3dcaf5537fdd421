import type { TemplateOverride, WordingPreview } from '@gangway/shared/contract';
import { Refusal } from '../../foundation/http/refusal';
import type { StaffCaller } from '../../records/accounts/caller';
import type { Context } from '../context';
import { fillWording } from '../mail/layout';
import { withExamples, wordingTestMail, type WordingTest } from '../mail/wording-test-mail';
import { checkLanguage, checkWording } from './check-wording';
import { requireTemplate } from './require-template';

function testOf({ log }: Context, wanted: TemplateOverride): WordingTest {
  const template = requireTemplate(log, wanted.templateSlug);
  return {
    brandId: wanted.productId ?? null,
    language: checkLanguage(template, wanted.language) ?? undefined,
    placeholders: template.placeholders,
    ...checkWording(template, wanted),
  };
}

export async function previewWording(
  context: Context,
  wanted: TemplateOverride,
): Promise<WordingPreview> {
  const content = await withExamples(context.db, testOf(context, wanted));
  const { subject, body } = fillWording(content, content.template);
  return { subject, html: body };
}

export async function sendTestWording(
  context: Context,
  wanted: TemplateOverride,
  { userId }: StaffCaller,
): Promise<void> {
  if (!userId)
    throw new Refusal(400, 'NOT_A_PERSON', 'An API token has no address to send a test to.');
  await context.mail.add(context.db, [wordingTestMail({ userId, ...testOf(context, wanted) })]);
}
