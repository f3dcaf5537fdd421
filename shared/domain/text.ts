/** The form in which a typed line is stored. Pasted line breaks and control codes become spaces. */
export function normaliseText(text: string): string {
  return text
    .replace(/\p{Cc}+/gu, ' ')
    .normalize()
    .trim();
}
