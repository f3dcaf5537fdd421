import bidiFactory from 'bidi-js';
import type { Glyph } from './glyphs';

/** Letters that are drawn in one go: one face, one direction. */
export type Run = Glyph;

const bidi = bidiFactory();

/** The font engine shapes and reverses these by itself, but only within a word. */
function isRightToLeft(text: string): boolean {
  return ['R', 'AL'].includes(bidi.getBidiCharTypeName(text));
}

/** One line's letters as runs from left to right, by Unicode's bidirectional algorithm. */
export function toRuns(line: readonly Glyph[]): Run[] {
  const whole = line.map(({ text }) => text).join('');
  const embedding = bidi.getEmbeddingLevels(whole, 'ltr');
  const positions = bidi.getReorderedIndices(whole, embedding);
  const runs: (Run & { position: number; kind: string })[] = [];
  let offset = 0;

  for (const { text, face } of line) {
    const level = embedding.levels[offset] ?? 0;
    // Digits and punctuation among right-to-left words are placed one by one.
    const kind = isRightToLeft(text) ? 'word' : level === 0 ? 'plain' : 'single';
    const last = runs.at(-1);
    if (last?.face === face && last.kind === kind && kind !== 'single') {
      last.text += text;
    } else {
      const mirrored = level % 2 ? bidi.getMirroredCharacter(text) : null;
      runs.push({ text: mirrored ?? text, face, kind, position: positions.indexOf(offset) });
    }
    offset += text.length;
  }
  return runs.sort((a, b) => a.position - b.position);
}
