import { inTripOrder } from '@gangway/shared/domain';
import { PASSWORD_LINKS, createPasswordLink } from '../../records/accounts/password-links';
import { findBookings } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findReader } from '../mail/reader';

const PASSWORD_RESET = defineTemplate({
  slug: 'password-reset',
  placeholders: ['firstName'],
  subject: 'Reset your password',
  paragraphs: [HELLO, 'You asked to reset your password. Choose a new one here.'],
});

async function write(context: Context, { userId }: { userId: number }): Promise<MailContent> {
  const reader = await findReader(context.db, userId);
  const [trip] = inTripOrder(await findBookings(context.db, reader), context.now());
  const url = await createPasswordLink(context, userId, 'reset');

  return {
    to: reader.email,
    brand: trip?.brand ?? null,
    ...fill(PASSWORD_RESET, { firstName: reader.firstName }),
    action: { label: 'Reset your password', url },
    smallPrint: `The link works once, for ${PASSWORD_LINKS.reset.lifetime}. If you did not ask for it, ignore this email: your password has not changed.`,
  };
}

export const passwordResetMail = defineMail({
  kind: 'password-reset',
  priority: 'awaited',
  templates: [PASSWORD_RESET],
  write,
});
