import { PASSWORD_LINKS, createPasswordLink } from '../../auth/password-links';
import type { User } from '../../auth/tables';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';

/** A button to a page of the portal, or to choosing a password for a reader who has none yet. */
export async function wayIn(
  portal: Portal,
  reader: User,
  { label, path }: { label: string; path: string },
): Promise<Pick<MailContent, 'action' | 'smallPrint'>> {
  if (reader.passwordHash) {
    return {
      action: { label, url: portal.settings.publicUrl + path },
      smallPrint: 'Sign in with the password that you already have.',
    };
  }
  return {
    action: { label: 'Set your password', url: await createPasswordLink(portal, reader.id, 'set') },
    smallPrint: `The link works once, for ${PASSWORD_LINKS.set.lifetime}. After that, use "Forgotten your password?" on the sign-in page.`,
  };
}
