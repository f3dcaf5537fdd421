import { TextDecoder } from '@exodus/bytes/encoding.js';
import { inMegabytes, limits } from '@gangway/shared/contract';
import { figure } from '@gangway/shared/domain';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry } from 'yauzl';
import { Refusal } from '../../../foundation/http/refusal';
import { overLimit, unreadableFile } from '../refusals';
import { unicodeEncoding } from './to-utf8';

export const MAX_PARTS = 10_000;
/** Of a tag or a text, each of which the parser holds whole. Excel's cells end at 32,767. */
export const MAX_XML_CHARACTERS = 1_000_000;
const MAX_DEPTH = 64;
const MAX_LISTING_BYTES = 32 * 1024 * 1024;
const PIECE_BYTES = 64 * 1024;

/** Names come without their namespace prefix, which differs from one program to the next. */
interface XmlListener {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

export interface XmlArchive {
  /** Pauses after each piece of the part, so that the caller can pass on what it has heard. */
  stream: (part: string, listener: XmlListener) => AsyncGenerator<void>;
  /** For a part that is remembered whole, and so must be small unless `maxBytes` says otherwise. */
  read: (part: string, listener: XmlListener, maxBytes?: number) => Promise<void>;
}

export function textTooLong(): Refusal {
  return overLimit('A text in the workbook', `${figure(MAX_XML_CHARACTERS)} characters`);
}

function damaged(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return unreadableFile(`The workbook is damaged (${(error as Error).message}). Save it again.`);
}

/** The sizes are the archive's own claim, but yauzl stops a part that outgrows its claim. */
async function listParts(file: Buffer) {
  const zip = await yauzl.fromBufferPromise(file, { lazyEntries: true });
  if (zip.entryCount > MAX_PARTS) throw overLimit('The workbook', `${figure(MAX_PARTS)} parts`);
  const parts = new Map<string, Entry>();
  let unpackedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    parts.set(entry.fileName.toLowerCase(), entry);
    unpackedBytes += entry.uncompressedSize;
  }
  if (unpackedBytes > limits.importUnpackedBytes) {
    throw overLimit('The workbook', `${inMegabytes(limits.importUnpackedBytes)} unpacked`);
  }
  return { zip, parts };
}

function parserFor({ open, text, close }: XmlListener) {
  const parser = new SaxesParser();
  const local = (name: string) => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  let sinceTag = 0;
  parser.on('opentag', (tag) => {
    if (++depth > MAX_DEPTH) throw overLimit('The workbook', `${MAX_DEPTH} levels of XML`);
    sinceTag = 0;
    open?.(local(tag.name), tag.attributes);
    // The parser would keep them until the tag is closed.
    tag.attributes = {};
  });
  parser.on('closetag', (tag) => {
    depth -= 1;
    close?.(local(tag.name));
  });
  if (text) parser.on('text', text);
  if (text) parser.on('cdata', text);

  const write = (xml: string) => {
    if (sinceTag > MAX_XML_CHARACTERS) throw textTooLong();
    sinceTag += xml.length;
    parser.write(xml);
  };
  return { write, close: () => parser.close() };
}

/** A zip of XML parts. A part that it lacks reads as empty. */
export async function openXmlArchive(file: Buffer): Promise<XmlArchive> {
  const { zip, parts } = await listParts(file).catch((error: unknown) => {
    throw damaged(error);
  });

  async function* stream(part: string, listener: XmlListener) {
    const entry = parts.get(part.toLowerCase());
    if (!entry) return;
    const parser = parserFor(listener);
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    try {
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        decoder ??= new TextDecoder(unicodeEncoding(chunk));
        // A part that is stored without packing comes all at once.
        for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
          parser.write(
            decoder.decode(chunk.subarray(start, start + PIECE_BYTES), { stream: true }),
          );
          await nextTurn();
          yield;
        }
      }
      parser.close();
    } catch (error) {
      throw damaged(error);
    }
  }

  async function read(part: string, listener: XmlListener, maxBytes = MAX_LISTING_BYTES) {
    if ((parts.get(part.toLowerCase())?.uncompressedSize ?? 0) > maxBytes) {
      throw overLimit(`The workbook's ${part}`, `${inMegabytes(maxBytes)} unpacked`);
    }
    const pieces = stream(part, listener);
    while (!(await pieces.next()).done);
  }

  return { stream, read };
}
