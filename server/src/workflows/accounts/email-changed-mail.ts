import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAccountHolder } from '../mail/account-holder';

const EMAIL_CHANGED = defineTemplate({
  slug: 'email-changed',
  placeholders: ['firstName', 'oldEmail', 'newEmail'],
  subject: 'Your email has changed',
  paragraphs: [
    HELLO,
    'You now sign in with {{newEmail}}, and that is where we will write to you. {{oldEmail}} no longer signs in.',
    'If you did not make this change, please tell us straight away.',
  ],
});

async function write(
  context: Context,
  { userId, oldEmail, newEmail }: { userId: number; oldEmail: string; newEmail: string },
): Promise<MailContent> {
  const { firstName, brand, language } = await findAccountHolder(context, userId);
  return {
    to: oldEmail,
    language,
    brand,
    ...fill(EMAIL_CHANGED, { firstName, oldEmail, newEmail }),
  };
}

export const emailChangedMail = defineMail({
  kind: 'email-changed',
  templates: [EMAIL_CHANGED],
  write,
});
