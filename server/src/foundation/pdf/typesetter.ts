import type { Face, Fonts } from './fonts';
import { toGlyphs, type Glyph } from './glyphs';
import { toRuns, type Run } from './runs';

export interface TextStyle {
  size: number;
  colour: string;
  isBold?: boolean;
}

export interface Line {
  runs: Run[];
  style: TextStyle;
  width: number;
  height: number;
}

const LINE_SPACING = 1.45;

export function heightOf(lines: readonly Line[]): number {
  return lines.reduce((sum, line) => sum + line.height, 0);
}

function toWords(letters: readonly Glyph[]): Glyph[][] {
  const words: Glyph[][] = [[]];
  for (const letter of letters) {
    words.at(-1)?.push(letter);
    if (letter.text === ' ') words.push([]);
  }
  return words;
}

/** Wraps and draws text in any script. pdfkit's own wrapping knows one font and one direction. */
export class Typesetter {
  /** Whether every text so far could be printed. */
  isWhole = true;

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
  ) {
    for (const face of [fonts.regular, fonts.bold, ...fonts.fallbacks]) {
      pdf.registerFont(face.id, face.file, face.member);
    }
  }

  /** Breaks at spaces, and inside a word only when it is wider than a whole line. */
  wrap(text: string, style: TextStyle, width: number): Line[] {
    const lines: Glyph[][] = [];
    let room = 0;
    const set = toGlyphs(text, this.fonts, style.isBold ?? false);
    this.isWhole &&= set.isWhole;
    for (const word of toWords(set.letters)) {
      const fits = this.widthOf(toRuns(word), style) <= width;
      for (const piece of fits ? [word] : word.map((letter) => [letter])) {
        const needed = this.widthOf(fits ? toRuns(piece) : piece, style);
        if (needed > room) {
          lines.push([]);
          room = width;
        }
        lines.at(-1)?.push(...piece);
        room -= needed;
      }
    }
    return lines.map((letters) => {
      const runs = toRuns(letters.at(-1)?.text === ' ' ? letters.slice(0, -1) : letters);
      return { runs, style, width: this.widthOf(runs, style), height: style.size * LINE_SPACING };
    });
  }

  draw({ runs, style }: Line, left: number, top: number): void {
    // Fonts differ in height, so runs are lined up by their baseline.
    const baseline = top + style.size * 1.08;
    let x = left;
    for (const run of runs) {
      this.use(run.face, style)
        .fillColor(style.colour)
        .text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
      x += this.widthOf([run], style);
    }
  }

  private use(face: Face, style: TextStyle): PDFKit.PDFDocument {
    return this.pdf.font(face.id).fontSize(style.size);
  }

  private widthOf(runs: readonly Run[], style: TextStyle): number {
    return runs.reduce((sum, run) => sum + this.use(run.face, style).widthOfString(run.text), 0);
  }
}
