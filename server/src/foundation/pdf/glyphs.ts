import { phrase, t } from '@gangway/shared/domain';
import anyAscii from 'any-ascii';
import type { Face, Fonts } from './fonts';

/** A character with its accents, and a face that can print it. */
export interface Glyph {
  text: string;
  face: Face;
}

const HOME_SCRIPTS = String.raw`\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}`;
const FOREIGN_WORD = new RegExp(`([^${HOME_SCRIPTS}\\p{sc=Inherited}][^${HOME_SCRIPTS}]*)`, 'u');
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** What keeps an amount on one line with its currency. */
const NO_BREAK = /^[\u00a0\u202f]$/;

/** A spelling in Latin letters would be a guess, and could be taken for a name or an allergy. */
export const NOT_PRINTABLE = phrase('[not printable]');
/** Stands for such text until its neighbours are known. No font's letter is empty. */
const LOST = '';

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function split(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function setIn(face: Face, text: string): Glyph[] {
  return split(text).map((letter) => ({ text: letter, face }));
}

/** One mark for each stretch of lost words. */
function markLost(letters: readonly Glyph[]): Glyph[] {
  const marked: Glyph[] = [];
  for (const letter of letters) {
    if (letter.text === LOST && marked.at(-1)?.text === ' ' && marked.at(-2)?.text === LOST)
      marked.pop();
    if (letter.text !== LOST || marked.at(-1)?.text !== LOST) marked.push(letter);
  }
  return marked.flatMap((letter) =>
    letter.text === LOST ? setIn(letter.face, t(NOT_PRINTABLE)) : letter,
  );
}

/** Pairs each letter with a font that has it. Of what no font has, signs are spelt and words marked. */
export function toGlyphs(
  text: string,
  fonts: Fonts,
  isBold: boolean,
): { letters: Glyph[]; isWhole: boolean } {
  const main = isBold ? fonts.bold : fonts.regular;
  const ownFirst = [main, fonts.regular, ...fonts.fallbacks];
  const fallbacksFirst = [...fonts.fallbacks, main, fonts.regular];
  const lost = [{ text: LOST, face: main }];

  function setLetter(letter: string): Glyph[] {
    const face = ownFirst.find(({ covers }) => covers(letter));
    if (face) return [{ text: letter, face }];
    const plain = letter.normalize('NFKC');
    if (main.covers(plain)) return setIn(main, plain);
    const spelt = /\p{L}/u.test(letter) ? '' : anyAscii(letter);
    return spelt ? setIn(main, spelt) : lost;
  }

  // Taken whole, so that its letters still join and no word comes out half printed.
  function setForeignWord(word: string): Glyph[] {
    const face = fallbacksFirst.find(({ covers }) => covers(word));
    if (face) return setIn(face, word);
    const isPrintable = split(word).every((letter) => ownFirst.some((one) => one.covers(letter)));
    return isPrintable ? split(word).flatMap(setLetter) : lost;
  }

  const letters = text
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, (gap) => (NO_BREAK.test(gap) ? gap : ' '))
    .normalize()
    .trim()
    .split(FOREIGN_WORD)
    .flatMap((part, index) => (index % 2 ? setForeignWord(part) : split(part).flatMap(setLetter)));
  return { letters: markLost(letters), isWhole: letters.every((letter) => letter.text !== LOST) };
}
