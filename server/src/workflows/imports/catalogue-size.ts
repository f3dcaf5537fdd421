import { limits } from '@gangway/shared/contract';
import { figure } from '@gangway/shared/domain';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { overLimit } from './refusals';

const PIECE_BYTES = 1024 * 1024;
const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = Buffer.from('"\\,{[');

/** Counts before anything is parsed: 50 MB leaves room for images, or for 17 million objects. */
export async function checkCatalogueSize(json: Buffer): Promise<void> {
  let [objects, values] = [0, 0];
  let isInText = false;
  for (let at = 0; at < json.length;) {
    for (const end = Math.min(at + PIECE_BYTES, json.length); at < end; at += 1) {
      const byte = json[at];
      if (byte === QUOTE) isInText = !isInText;
      else if (isInText) at += byte === BACKSLASH ? 1 : 0;
      else if (byte === COMMA || byte === BRACE || byte === BRACKET) {
        values += 1;
        if (byte === BRACE) objects += 1;
      }
    }
    if (objects > limits.catalogueObjects) {
      throw overLimit('The catalogue', `${figure(limits.catalogueObjects)} objects`);
    }
    if (values > limits.catalogueValues) {
      throw overLimit('The catalogue', `${figure(limits.catalogueValues)} values`);
    }
    await nextTurn();
  }
}
