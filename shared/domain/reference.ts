export function isReference(text: string): boolean {
  return /^[a-z\d][\w.-]{0,63}$/i.test(text);
}
