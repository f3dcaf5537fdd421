// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses the euro sign.
import { TextDecoder, getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { isUtf8 } from 'node:buffer';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { unreadableFile } from '../refusals';

export interface Text {
  utf8: Buffer;
  /** What the file was read as, unless it is Unicode. */
  encoding?: string;
}

const PIECE_BYTES = 32 * 1024;
const WESTERN = 'windows-1252';
const MAY_HOLD_UTF8 = /[\xc2-\xf4][\x80-\xbf]/;

/** Without a byte order mark, UTF-16 shows by the zero beside each ASCII character. */
export function unicodeEncoding(opening: Uint8Array): string {
  const marked = getBOMEncoding(opening);
  if (marked && marked !== 'utf-8') return marked;
  const zeros = (parity: number) =>
    opening.subarray(0, 400).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > 4 * zeros(0) + 4) return 'utf-16le';
  return zeros(0) > 4 * zeros(1) + 4 ? 'utf-16be' : 'utf-8';
}

function encodingNamed(label: string): string {
  const encoding = normalizeEncoding(label);
  // The standard gives this name to the encodings that it refuses to read.
  if (encoding && encoding !== 'replacement') return encoding;
  throw unreadableFile(
    `"${label}" is not an encoding that can be read. Name one such as windows-1250 or macintosh.`,
  );
}

/** A byte that its encoding has no letter for becomes a control code, which would pass for a space. */
function markLost(text: string): string {
  return text.replace(/[\x80-\x9f]/g, '\ufffd');
}

function* decode(file: Buffer, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding);
  for (let start = 0; start < file.length; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    const text = decoder.decode(file.subarray(start, end), { stream: end < file.length });
    yield encoding.startsWith('utf-') ? text : markLost(text);
  }
}

/** Line by line, because a file pasted together from two exports can hold UTF-8 as well. */
function* decodeWestern(file: Buffer): Generator<string> {
  const decoder = new TextDecoder(WESTERN);
  const western = (raw: string) => markLost(decoder.decode(Buffer.from(raw, 'latin1')));
  const either = (raw: string) => {
    const bytes = Buffer.from(raw, 'latin1');
    return isUtf8(bytes) ? bytes.toString() : western(raw);
  };
  for (let start = 0; start < file.length;) {
    const ahead = file.toString('latin1', start, start + PIECE_BYTES);
    const lineEnd = Math.max(ahead.lastIndexOf('\n'), ahead.lastIndexOf('\r'));
    const lines = lineEnd < 0 ? ahead : ahead.slice(0, lineEnd + 1);
    start += lines.length;
    yield MAY_HOLD_UTF8.test(lines)
      ? lines.replace(/[\x80-\xff][^\r\n]*/g, either)
      : western(lines);
  }
}

async function gather(pieces: Iterable<string>): Promise<Buffer> {
  const gathered: Buffer[] = [];
  for (const piece of pieces) {
    gathered.push(Buffer.from(piece));
    await nextTurn();
  }
  return Buffer.concat(gathered);
}

/**
 * A text file as UTF-8 without a byte order mark. With no `label`, it is read as Unicode or else as
 * Windows-1252. As in a browser, a byte order mark overrules the label.
 */
export async function toUtf8(file: Buffer, label?: string): Promise<Text> {
  const named = label === undefined ? undefined : encodingNamed(label);
  const encoding = named ? (getBOMEncoding(file) ?? named) : unicodeEncoding(file);
  if (named || encoding !== 'utf-8') {
    const utf8 = await gather(decode(file, encoding));
    return encoding.startsWith('utf-') ? { utf8 } : { utf8, encoding };
  }
  const unmarked = getBOMEncoding(file) ? file.subarray(3) : file;
  if (isUtf8(unmarked)) return { utf8: unmarked };
  return { utf8: await gather(decodeWestern(unmarked)), encoding: WESTERN };
}
