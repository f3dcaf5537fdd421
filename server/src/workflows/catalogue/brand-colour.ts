import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';

extend([a11y, names]);

/** WCAG AA for ordinary text. Buttons and headers put white text on the brand's colour. */
const MIN_CONTRAST = 4.5;

/** Any opaque CSS colour as `#rrggbb`, or what is wrong with it. */
export function readBrandColour(text: string): string | { problem: string } {
  const colour = colord(text);
  if (!colour.isValid() || colour.alpha() < 1) {
    return { problem: 'Must be an opaque colour, such as #14506b.' };
  }
  const ratio = colour.contrast('#ffffff');
  if (ratio >= MIN_CONTRAST) return colour.toHex();
  return {
    problem: `White text on ${text} has a contrast of ${ratio}:1, and needs ${MIN_CONTRAST}:1. Choose a darker colour.`,
  };
}
