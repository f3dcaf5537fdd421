import { paths } from '@gangway/shared/contract';
import { t, tn, type Language } from '@gangway/shared/domain';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { SIGN_IN_LINK, createSignInLink } from '../../records/accounts/sign-in-links';
import type { Context } from '../context';
import { findAccountHolder } from '../mail/account-holder';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';

const SIGN_IN = defineTemplate({
  slug: 'sign-in-link',
  placeholders: ['firstName'],
  subject: 'Your link to sign in to {{brandName}}',
  paragraphs: [HELLO, 'You asked for a link to sign in. It needs no password.'],
});

async function write(
  context: Context,
  { userId, next, askedIn }: { userId: number; next?: string; askedIn?: Language },
): Promise<MailContent> {
  const { email, firstName, brand, language } = await findAccountHolder(context, userId, askedIn);
  const { code } = await createSignInLink(context.db, userId, context.now());
  const query = new URLSearchParams({ userId: String(userId), code, ...(next && { next }) });
  return writtenIn(language, () => ({
    to: email,
    brand,
    ...fill(SIGN_IN, { firstName }),
    action: {
      label: t('Sign in'),
      url: `${context.settings.publicUrl}${paths.signInLink}?${query}`,
    },
    smallPrint: tn(
      SIGN_IN_LINK.hours,
      'The link works once, for {count} hour. Do not pass it on. If you did not ask for it, ignore this email.',
      'The link works once, for {count} hours. Do not pass it on. If you did not ask for it, ignore this email.',
    ),
  }));
}

export const signInLinkMail = defineMail({
  kind: 'sign-in-link',
  priority: 'awaited',
  templates: [SIGN_IN],
  write,
});
