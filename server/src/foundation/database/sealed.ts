import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes } from 'node:crypto';
import { customType } from 'drizzle-orm/pg-core';
/** No typed text starts with a control code, so none can pass for a sealed one. */
export const SEAL = '\u0001';
export const KEY_ID_LENGTH = 8;
const [IV_BYTES, TAG_BYTES] = [12, 16];

// For the whole process, because Drizzle tells a column nothing of its connection. The first encrypts.
let keys: { id: string; bytes: Buffer }[] = [];

/** Gives their ids, which are stored with what they have sealed. */
export function setDataKeys(texts: readonly string[]): string[] {
  keys = texts.map((text) => {
    const bytes = Buffer.from(hkdfSync('sha256', text, '', 'gangway data', 32));
    return { id: hash('sha256', bytes, 'hex').slice(0, KEY_ID_LENGTH), bytes };
  });
  return keys.map(({ id }) => id);
}

export function currentKeyId(): string | undefined {
  return keys[0]?.id;
}

export function seal(text: string): string {
  const [key] = keys;
  if (!key) return text;
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key.bytes, iv);
  const sealed = Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
  return SEAL + key.id + sealed.toString('base64url');
}

function unseal(stored: string): string {
  if (!stored.startsWith(SEAL)) return stored;
  const key = keys.find(({ id }) => stored.startsWith(id, SEAL.length));
  if (!key) throw new Error('GANGWAY_DATA_KEY lacks a key that another server has encrypted with.');
  const sealed = Buffer.from(stored.slice(SEAL.length + KEY_ID_LENGTH), 'base64url');
  const decipher = createDecipheriv('aes-256-gcm', key.bytes, sealed.subarray(0, IV_BYTES));
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  return Buffer.concat([
    decipher.update(sealed.subarray(IV_BYTES, -TAG_BYTES)),
    decipher.final(),
  ]).toString();
}

/** Encrypted once there is a key. SQL can then tell only whether it is null, and bulk statements must `seal` it themselves. */
export const sealedText = customType<{ data: string; driverData: string }>({
  dataType: () => 'text',
  toDriver: seal,
  fromDriver: unseal,
});
