import { paths } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAccountHolder } from '../mail/account-holder';

const PASSWORD_CHANGED = defineTemplate({
  slug: 'password-changed',
  placeholders: ['firstName'],
  subject: 'Your password has changed',
  paragraphs: [
    HELLO,
    'Your password has been changed, and your other devices are signed out. If that was you, there is nothing more to do.',
    'If it was not, please reset your password now and tell us.',
  ],
});

async function write(context: Context, { userId }: { userId: number }): Promise<MailContent> {
  const { email, firstName, brand, language } = await findAccountHolder(context, userId);
  const url = context.settings.publicUrl + paths.forgottenPassword;
  return writtenIn(language, () => ({
    to: email,
    brand,
    ...fill(PASSWORD_CHANGED, { firstName }),
    action: { label: t('Reset your password'), url },
  }));
}

export const passwordChangedMail = defineMail({
  kind: 'password-changed',
  templates: [PASSWORD_CHANGED],
  write,
});
