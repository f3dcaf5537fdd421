import { messages, type AuthenticatorSetup, type OwnAccount } from '@gangway/shared/contract';
import { toDataURL } from 'qrcode';
import type { Database } from '../../foundation/database/connection';
import { invalidField, Refusal } from '../../foundation/http/refusal';
import {
  addressForApp,
  findAuthenticator,
  issueRecoveryCodes,
  spendCode,
  startAuthenticator,
} from '../../records/accounts/authenticators';
import type { StaffCaller } from '../../records/accounts/caller';
import { deleteSessionsOf } from '../../records/accounts/sessions';
import { forgetAttempts } from '../../records/accounts/throttle';
import { recordActivity } from '../../records/activity/record-activity';
import { readPolicy, savePolicy } from '../../records/policy/policy';
import { countPasswordGuess, SIGN_IN_THROTTLE } from '../accounts/sign-in';
import type { Context } from '../context';

function personOf({ userId }: StaffCaller): number {
  if (!userId) throw new Refusal(400, 'NOT_A_PERSON', 'An API token has no authenticator app.');
  return userId;
}

export async function describeOwnAccount(
  db: Database,
  { name, userId }: StaffCaller,
): Promise<OwnAccount> {
  const codes = userId ? (await findAuthenticator(db, userId))?.recoveryHashes : null;
  const { requiresAuthenticator } = await readPolicy(db);
  return {
    name,
    requiresAuthenticator,
    hasAuthenticator: Boolean(codes),
    recoveryCodesLeft: codes?.length ?? 0,
  };
}

export async function offerAuthenticator(
  { db, settings }: Context,
  caller: StaffCaller,
): Promise<AuthenticatorSetup> {
  const app = await startAuthenticator(db, personOf(caller));
  if (app.recoveryHashes)
    throw new Refusal(
      409,
      'HAS_AUTHENTICATOR',
      'You have an authenticator app already. An admin can remove it.',
    );
  const address = addressForApp(app, new URL(settings.publicUrl).hostname, caller.name);
  return { secret: app.secret, qrCode: await toDataURL(address, { margin: 2, width: 400 }) };
}

/** It can be done again with the next code, which is the way out if the recovery codes never arrived. */
export async function confirmAuthenticator(
  context: Context,
  caller: StaffCaller,
  code: string,
): Promise<string[]> {
  const userId = personOf(caller);
  await countPasswordGuess(context, caller.name);
  return context.db.transaction(async (tx) => {
    const app = await findAuthenticator(tx, userId);
    if (!app || !(await spendCode(tx, app, code, context.now())))
      throw invalidField('code', messages.wrongCode);
    // Whoever else is signed in has given no code.
    if (!app.recoveryHashes) await deleteSessionsOf(tx, userId, caller.sessionId);
    await forgetAttempts(tx, SIGN_IN_THROTTLE, caller.name);
    await recordActivity(tx, {
      at: context.now(),
      actor: caller.name,
      action: app.recoveryHashes ? 'renew-recovery-codes' : 'add-authenticator',
    });
    return issueRecoveryCodes(tx, userId);
  });
}

export function setStaffPolicy(
  { db, now }: Context,
  requiresAuthenticator: boolean,
  actor: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await savePolicy(tx, { requiresAuthenticator });
    const detail = `An authenticator app is ${requiresAuthenticator ? 'required' : 'optional'}`;
    await recordActivity(tx, { at: now(), actor, action: 'change-staff', detail });
  });
}
