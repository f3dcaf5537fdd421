import { PASSWORD_LINKS, createPasswordLink } from '../../records/accounts/password-links';
import type { User } from '../../records/accounts/tables';
import type { Context } from '../context';
import type { MailContent } from './layout';

export interface Destination {
  label: string;
  path: string;
  /** With it, a password link leads on to the page, and dies if the reader loses their place. */
  bookingId?: number;
}

/** A button to a page of the portal, or to choosing a password for a reader who has none yet. */
export async function wayIn(
  context: Context,
  reader: User,
  { label, path, bookingId }: Destination,
): Promise<Pick<MailContent, 'action' | 'smallPrint'>> {
  if (reader.passwordHash) {
    return {
      action: { label, url: context.settings.publicUrl + path },
      smallPrint: 'Sign in with the password that you already have.',
    };
  }
  const link = await createPasswordLink(context, reader.id, 'set', bookingId);
  const next = bookingId ? `&next=${encodeURIComponent(path)}` : '';
  return {
    action: { label: 'Set your password', url: link + next },
    smallPrint: `The link works once, for ${PASSWORD_LINKS.set.lifetime}. After that, use "Forgotten your password?" on the sign-in page.`,
  };
}
