import { hash, verify } from '@node-rs/argon2';
import { newSecret } from './secrets';

/** argon2id. Normalised, because keyboards differ in how they compose accents. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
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
