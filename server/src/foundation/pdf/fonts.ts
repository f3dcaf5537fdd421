import { create, type Font } from 'fontkit';
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export interface Face {
  /** Unique among the faces. */
  id: string;
  file: Buffer;
  /** Which font to take, when the file holds several. */
  member: string | undefined;
  covers: (text: string) => boolean;
}

export interface Fonts {
  regular: Face;
  bold: Face;
  /** The operator's own, for other scripts, in the order in which they are tried. */
  fallbacks: Face[];
}

const FONT_FILE = /\.(ttf|otf|ttc|otc)$/i;

/** pdfkit embeds plain outlines only, which rules out colour emoji fonts. */
function isEmbeddable(font: Font): boolean {
  return ('glyf' in font || 'CFF ' in font) && !('COLR' in font) && !('sbix' in font);
}

function readFace(path: string): Face {
  const file = readFileSync(path);
  const opened = create(file);
  const font = 'fonts' in opened ? opened.fonts[0] : opened;
  const usable = font && isEmbeddable(font) ? font : undefined;
  return {
    id: path,
    file,
    member: font === opened ? undefined : (font?.postscriptName ?? undefined),
    covers: (text) =>
      [...text].every((character) => usable?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)),
  };
}

function readFolder(folder: string): Face[] {
  // By name alone, a family's Bold would come before its Regular.
  const rank = (name: string) => Number(/bold|black|light|thin|italic|oblique/i.test(name));
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => FONT_FILE.test(name))
      .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en'))
      .map((name) => readFace(join(folder, name)));
  } catch (cause) {
    const problem = `PDF_FONT_DIR must be a folder of readable fonts (${(cause as Error).message})`;
    throw new Error(`Check the settings: ${problem}.`, { cause });
  }
}

export function loadFonts(fallbackFolder: string | undefined): Fonts {
  const { resolve } = createRequire(import.meta.url);
  return {
    regular: readFace(resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')),
    bold: readFace(resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf')),
    fallbacks: fallbackFolder ? readFolder(fallbackFolder) : [],
  };
}
