/** A share of `#rrggbb`, with the rest made up of one grey level. */
function mix(colour: string, share: number, grey: number): string {
  const channel = (at: number) =>
    parseInt(colour.slice(at, at + 2), 16) * share + grey * (1 - share);
  return `rgb(${[1, 3, 5].map(channel).map(Math.round).join()})`;
}

/** Does the sums of tokens.css for browsers that cannot mix colours, such as Safari before 16.2. */
export function mixBrandShades(colour: string | undefined): void {
  if (CSS.supports('color', 'color-mix(in srgb, red, red)')) return;
  const { style } = document.documentElement;
  style.setProperty('--brand-deep', colour ? mix(colour, 0.82, 0) : '');
  style.setProperty('--brand-tint', colour ? mix(colour, 0.08, 255) : '');
}
