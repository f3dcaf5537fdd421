import { namedImages } from '@gangway/shared/contract';
import jsonc, { type ParseError } from 'jsonc-parser';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { toUtf8 } from './sheets/to-utf8';

/** Whether a file opens as JSON does, for one whose name does not tell. */
export function looksLikeJson(file: Buffer): boolean {
  return /^\s*\{/.test(toUtf8(file.subarray(0, 200)).toString());
}

/** `JSON.parse` does not always say where it stopped, so a second parser finds the place. */
function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const errors: ParseError[] = [];
    jsonc.parse(text, errors, { disallowComments: true });
    const [first] = errors;
    const lines = text.slice(0, first?.offset).split(/\r\n|\r|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    const code = first ? jsonc.printParseErrorCode(first.error) : 'Unreadable';
    const fault = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    throw new Error(`${path} is not valid JSON at ${place}: ${fault}.`, { cause });
  }
}

/** The catalogue in `file`, with the images that it names by path put in as `data:` URIs. */
export async function readCatalogueFile(file: Buffer, path: string): Promise<unknown> {
  const json = parseJson(toUtf8(file).toString(), path);
  for (const { name, field, embed } of namedImages(json)) {
    const imagePath = resolve(dirname(path), name);
    const image = await readFile(imagePath).catch((cause: unknown) => {
      throw new Error(`${field}: ${imagePath} cannot be read.`, { cause });
    });
    // The server tells an image's type from its content.
    embed(`data:;base64,${image.toString('base64')}`);
  }
  return json;
}
