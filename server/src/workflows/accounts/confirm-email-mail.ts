import { t, tn } from '@gangway/shared/domain';
import { EMAIL_LINK_HOURS, createEmailLink } from '../../records/accounts/email-links';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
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
  const { firstName, brand, language } = await findAccountHolder(context, userId);
  const url = await createEmailLink(context, userId, newEmail);
  if (!url) return null;

  return writtenIn(language, () => ({
    to: newEmail,
    brand,
    ...fill(CONFIRM_EMAIL, { firstName, newEmail }),
    action: { label: t('Confirm your new email'), url },
    smallPrint: tn(
      EMAIL_LINK_HOURS,
      'The link works once, for {count} hour. If you did not ask for it, do not confirm: nothing changes until you do.',
      'The link works once, for {count} hours. If you did not ask for it, do not confirm: nothing changes until you do.',
    ),
  }));
}

export const confirmEmailMail = defineMail({
  kind: 'confirm-email',
  priority: 'awaited',
  templates: [CONFIRM_EMAIL],
  write,
});
