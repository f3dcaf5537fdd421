import anyAscii from 'any-ascii';
import type { Face, Fonts } from './fonts';

/** A character with its accents, and a face that can print it. */
export interface Letter {
  text: string;
  face: Face;
}

const HOME_SCRIPTS = String.raw`\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}`;
const FOREIGN_WORD = new RegExp(`([^${HOME_SCRIPTS}\\p{sc=Inherited}][^${HOME_SCRIPTS}]*)`, 'u');
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function split(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function setIn(face: Face, text: string): Letter[] {
  return split(text).map((letter) => ({ text: letter, face }));
}

/** Pairs each letter with a font that has it, and spells in ASCII what no font has. */
export function toLetters(text: string, fonts: Fonts, isBold: boolean): Letter[] {
  const main = isBold ? fonts.bold : fonts.regular;
  const ownFirst = [main, fonts.regular, ...fonts.fallbacks];
  const fallbacksFirst = [...fonts.fallbacks, main, fonts.regular];

  function setLetter(letter: string): Letter[] {
    const face = ownFirst.find(({ covers }) => covers(letter));
    return face ? [{ text: letter, face }] : setIn(main, anyAscii(letter));
  }

  // Taken whole, so that its letters still join and no word comes out half transliterated.
  function setForeignWord(word: string): Letter[] {
    const face = fallbacksFirst.find(({ covers }) => covers(word));
    if (face) return setIn(face, word);
    const isPrintable = split(word).every((letter) => ownFirst.some((one) => one.covers(letter)));
    return isPrintable ? split(word).flatMap(setLetter) : setIn(main, anyAscii(word));
  }

  return text
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim()
    .split(FOREIGN_WORD)
    .flatMap((part, index) => (index % 2 ? setForeignWord(part) : split(part).flatMap(setLetter)));
}
