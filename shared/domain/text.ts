/** The form in which a typed line is stored. Pasted line breaks and control codes become spaces. */
export function normaliseText(text: string): string {
  return text
    .replace(/\p{Cc}+/gu, ' ')
    .normalize()
    .trim();
}

/** The same for a text of several lines, whose breaks are kept. */
export function normaliseLines(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map(normaliseText)
    .join('\n')
    .trim();
}
