// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses the euro sign.
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

/** Without a byte order mark, UTF-16 shows by the zero beside each ASCII character. */
function utf16Encoding(file: Buffer): string | null {
  const mark = file.toString('hex', 0, 2);
  const zeros = (parity: number) =>
    file.subarray(0, 400).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  if (zeros(1) > 4 * zeros(0) + 4) return 'utf-16le';
  return zeros(0) > 4 * zeros(1) + 4 ? 'utf-16be' : null;
}

/** A text file in UTF-8, UTF-16 or Windows-1252, as UTF-8 without a byte order mark. */
export function toUtf8(file: Buffer): Buffer {
  const utf16 = utf16Encoding(file);
  if (utf16) return Buffer.from(iconv.decode(file, utf16));
  const text = file.toString('hex', 0, 3) === 'efbbbf' ? file.subarray(3) : file;
  if (isUtf8(text)) return text;

  // Line by line, because a file pasted together from two exports can hold both encodings.
  const decoded = text.toString('latin1').replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
    const bytes = Buffer.from(rest, 'latin1');
    return isUtf8(bytes) ? bytes.toString() : iconv.decode(bytes, 'windows-1252');
  });
  return Buffer.from(decoded);
}
