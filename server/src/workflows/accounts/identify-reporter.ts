import type { TokenClaims } from '@gangway/shared/contract';
import { tokenReader } from '../../foundation/signed-tokens';
import { isStaff } from '../../records/accounts/caller';
import type { Context } from '../context';
import { identifyCaller } from './identify-caller';

/**
 * Gives a function that tells whose session a token is of, by their email. The token may have run out,
 * because a shell that is broken cannot renew it. It must open nothing.
 */
export function reporterFinder({
  db,
  settings,
}: Context): (token: string) => Promise<string | undefined> {
  const read = tokenReader<TokenClaims>(settings.secret, () => new Date(0));
  return async (token) => {
    const caller = await identifyCaller(db, read, token);
    if (caller?.kind === 'guest') return caller.email;
    if (caller?.kind === 'admin-view') return caller.adminName;
    return isStaff(caller) && caller.sessionId ? caller.name : undefined;
  };
}
