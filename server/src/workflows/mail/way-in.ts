import { t, tn } from '@gangway/shared/domain';
import { PASSWORD_LINKS, createPasswordLink } from '../../records/accounts/password-links';
import type { User } from '../../records/accounts/tables';
import type { Context } from '../context';
import type { MailContent } from './layout';

export interface WayIn {
  url: string;
  needsPassword: boolean;
}

/**
 * A link to a page of the portal, or to choosing a password for a reader who has none yet. With a
 * booking, a password link leads on to the page, and dies if the reader loses their place.
 */
export async function createWayIn(
  context: Context,
  reader: User,
  path: string,
  bookingId?: number,
): Promise<WayIn> {
  if (reader.passwordHash) return { url: context.settings.publicUrl + path, needsPassword: false };
  const link = await createPasswordLink(context, reader.id, 'set', bookingId);
  const next = bookingId ? `&next=${encodeURIComponent(path)}` : '';
  return { url: link + next, needsPassword: true };
}

export function wayInButton(
  { url, needsPassword }: WayIn,
  label: string,
): Required<Pick<MailContent, 'action' | 'smallPrint'>> {
  if (!needsPassword) {
    return {
      action: { label, url },
      smallPrint: t('Sign in with the password that you already have.'),
    };
  }
  return {
    action: { label: t('Set your password'), url },
    smallPrint: tn(
      PASSWORD_LINKS.set.hours / 24,
      'The link works once, for {count} day. After that, use "Forgotten your password?" on the sign-in page.',
      'The link works once, for {count} days. After that, use "Forgotten your password?" on the sign-in page.',
    ),
  };
}
