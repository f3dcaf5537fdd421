import { messages } from '@gangway/shared/contract';
import { hash, verify } from '@node-rs/argon2';
import { invalidField } from '../../foundation/http/refusal';
import type { Settings } from '../../foundation/settings';
import { newSecret } from '../../foundation/secrets';

/** argon2id. Normalised, because keyboards differ in how they compose accents. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** For a password that a person has just chosen, which must be long enough. */
export function hashNewPassword(
  { minPasswordLength }: Settings,
  password: string,
): Promise<string> {
  if (password.length < minPasswordLength) {
    throw invalidField('newPassword', messages.tooShort(minPasswordLength));
  }
  return hashPassword(password);
}

let decoyHash: Promise<string> | undefined;

/** Takes as long without a hash as with one, so timing does not reveal who has an account. */
export async function passwordMatches(
  password: string,
  passwordHash: string | null,
): Promise<boolean> {
  decoyHash ??= hashPassword(newSecret());
  return verify(passwordHash ?? (await decoyHash), password.normalize('NFKC'));
}
