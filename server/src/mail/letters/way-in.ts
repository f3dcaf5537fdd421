import { PASSWORD_LINKS, createPasswordLink } from '../../auth/password-links';
import type { User } from '../../auth/tables';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';

export interface Destination {
  label: string;
  path: string;
  /** With it, a password link leads on to the page, and dies if the reader loses their place. */
  bookingId?: number;
}

/** A button to a page of the portal, or to choosing a password for a reader who has none yet. */
export async function wayIn(
  portal: Portal,
  reader: User,
  { label, path, bookingId }: Destination,
): Promise<Pick<MailContent, 'action' | 'smallPrint'>> {
  if (reader.passwordHash) {
    return {
      action: { label, url: portal.settings.publicUrl + path },
      smallPrint: 'Sign in with the password that you already have.',
    };
  }
  const link = await createPasswordLink(portal, reader.id, 'set', bookingId);
  const next = bookingId ? `&next=${encodeURIComponent(path)}` : '';
  return {
    action: { label: 'Set your password', url: link + next },
    smallPrint: `The link works once, for ${PASSWORD_LINKS.set.lifetime}. After that, use "Forgotten your password?" on the sign-in page.`,
  };
}
