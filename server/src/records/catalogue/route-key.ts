/** Route names match whatever their case and spacing, and whichever dash or quote was typed. */
export function routeKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
}
