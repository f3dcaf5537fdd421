import type { Portal } from '../portal';
import { findUserByEmail } from './find-user';
import { allowAttempt, type Throttle } from './throttle';

const RESET_THROTTLE: Throttle = { name: 'reset', max: 5, minutes: 60 };

/** Says nothing of what it did, so that the answer cannot reveal who has an account. */
export async function requestPasswordReset(portal: Portal, email: string): Promise<void> {
  if (!(await allowAttempt(portal, RESET_THROTTLE, email))) return;
  const user = await findUserByEmail(portal.db, email);
  if (user) await portal.mail.add(portal.db, [{ kind: 'password-reset', userId: user.id }]);
}
