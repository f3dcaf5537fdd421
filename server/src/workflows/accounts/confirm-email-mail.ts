import { EMAIL_LINK_HOURS, createEmailLink } from '../../records/accounts/email-links';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAccountHolder } from '../mail/account-holder';

const CONFIRM_EMAIL = defineTemplate({
  slug: 'confirm-email',
  placeholders: ['firstName', 'newEmail'],
  subject: 'Confirm your new email',
  paragraphs: [
    HELLO,
    'You asked to sign in with {{newEmail}} from now on. Please confirm it here.',
  ],
});

async function write(
  context: Context,
  { userId, newEmail }: { userId: number; newEmail: string },
): Promise<MailContent | null> {
  const { firstName, brand } = await findAccountHolder(context, userId);
  const url = await createEmailLink(context, userId, newEmail);
  if (!url) return null;

  return {
    to: newEmail,
    brand,
    ...fill(CONFIRM_EMAIL, { firstName, newEmail }),
    action: { label: 'Confirm your new email', url },
    smallPrint: `The link works once, for ${EMAIL_LINK_HOURS} hours. If you did not ask for it, do not confirm: nothing changes until you do.`,
  };
}

export const confirmEmailMail = defineMail({
  kind: 'confirm-email',
  priority: 'awaited',
  templates: [CONFIRM_EMAIL],
  write,
});
