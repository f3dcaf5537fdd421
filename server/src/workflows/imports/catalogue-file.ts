import { namedImages, type EncodingNotice } from '@gangway/shared/contract';
import jsonc, { type ParseError } from 'jsonc-parser';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { checkCatalogueSize } from './catalogue-size';
import { NameSampler } from './encoding-notice';
import { toUtf8 } from './sheets/to-utf8';

/** Whether a file opens as JSON does, for one whose name does not tell. */
export async function looksLikeJson(file: Buffer): Promise<boolean> {
  const { utf8 } = await toUtf8(file.subarray(0, 200));
  return /^\s*\{/.test(utf8.toString());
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

function sampleWords(text: string, encoding: string): EncodingNotice {
  const sampler = new NameSampler(encoding);
  for (const [word] of text.matchAll(/[\w\P{ASCII}]{1,40}/gu)) sampler.note(word);
  return sampler.notice;
}

/** The catalogue in `file`, with the images that it names by path put in as `data:` URIs. */
export async function readCatalogueFile(
  file: Buffer,
  path: string,
  label?: string,
): Promise<{ catalogue: unknown; notice?: EncodingNotice }> {
  const { utf8, encoding } = await toUtf8(file, label);
  await checkCatalogueSize(utf8);
  const text = utf8.toString();
  const json = parseJson(text, path);
  for (const { name, field, embed } of namedImages(json)) {
    const imagePath = resolve(dirname(path), name);
    const image = await readFile(imagePath).catch((cause: unknown) => {
      throw new Error(`${field}: ${imagePath} cannot be read.`, { cause });
    });
    // The server tells an image's type from its content.
    embed(`data:;base64,${image.toString('base64')}`);
  }
  return { catalogue: json, notice: encoding ? sampleWords(text, encoding) : undefined };
}
