const LOCAL_PART = /[\p{L}\p{N}!#$%&'*+/=?^_`{|}~-]+/u.source;
const LABEL = /[\p{L}\p{N}](?:[\p{L}\p{N}-]{0,61}[\p{L}\p{N}])?/u.source;
const ADDRESS = new RegExp(`^${LOCAL_PART}(?:\\.${LOCAL_PART})*@(?:${LABEL}\\.)+${LABEL}$`, 'u');

/** The form in which addresses are stored and compared. */
export function normaliseEmail(text: string): string {
  return text.trim().toLowerCase();
}

export function isEmail(text: string): boolean {
  const address = normaliseEmail(text);
  return address.length <= 254 && ADDRESS.test(address);
}
