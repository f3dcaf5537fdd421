import { t, tn, type Language } from '@gangway/shared/domain';
import { PASSWORD_LINKS, createPasswordLink } from '../../records/accounts/password-links';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAccountHolder } from '../mail/account-holder';

const PASSWORD_RESET = defineTemplate({
  slug: 'password-reset',
  placeholders: ['firstName'],
  subject: 'Reset your password',
  paragraphs: [HELLO, 'You asked to reset your password. Choose a new one here.'],
});

async function write(
  context: Context,
  { userId, askedIn }: { userId: number; askedIn?: Language },
): Promise<MailContent> {
  const { email, firstName, brand, language } = await findAccountHolder(context, userId, askedIn);
  const url = await createPasswordLink(context, userId, 'reset');

  return writtenIn(language, () => ({
    to: email,
    brand,
    ...fill(PASSWORD_RESET, { firstName }),
    action: { label: t('Reset your password'), url },
    smallPrint: tn(
      PASSWORD_LINKS.reset.hours,
      'The link works once, for {count} hour. If you did not ask for it, ignore this email: your password has not changed.',
      'The link works once, for {count} hours. If you did not ask for it, ignore this email: your password has not changed.',
    ),
  }));
}

export const passwordResetMail = defineMail({
  kind: 'password-reset',
  priority: 'awaited',
  templates: [PASSWORD_RESET],
  write,
});
