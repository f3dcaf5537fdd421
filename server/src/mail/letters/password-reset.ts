import { inTripOrder } from '@gangway/shared/domain';
import { PASSWORD_LINKS, createPasswordLink } from '../../auth/password-links';
import { findBookings } from '../../bookings/find-bookings';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { HELLO, defineTemplate, fill } from '../template';
import { findReader } from './reader';

export const PASSWORD_RESET = defineTemplate({
  slug: 'password-reset',
  placeholders: ['firstName'],
  subject: 'Reset your password',
  paragraphs: [HELLO, 'You asked to reset your password. Choose a new one here.'],
});

export async function passwordReset(portal: Portal, userId: number): Promise<MailContent> {
  const reader = await findReader(portal.db, userId);
  const [trip] = inTripOrder(await findBookings(portal.db, reader), portal.now());
  const url = await createPasswordLink(portal, userId, 'reset');

  return {
    to: reader.email,
    brand: trip?.brand ?? null,
    ...fill(PASSWORD_RESET, { firstName: reader.firstName }),
    action: { label: 'Reset your password', url },
    smallPrint: `The link works once, for ${PASSWORD_LINKS.reset.lifetime}. If you did not ask for it, ignore this email: your password has not changed.`,
  };
}
