import { inMegabytes, limits } from '@gangway/shared/contract';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry } from 'yauzl';
import { Refusal } from '../../http/refusal';
import { overLimit, unreadableFile } from '../refusals';

const MAX_PARTS = 10_000;

/** Names come without their namespace prefix, which differs from one program to the next. */
export interface XmlListener {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

export interface XmlArchive {
  /** Pauses after each piece of the part, so that the caller can pass on what it has heard. */
  stream: (part: string, listener: XmlListener) => AsyncGenerator<void>;
  read: (part: string, listener: XmlListener) => Promise<void>;
}

function damaged(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return unreadableFile(`The workbook is damaged (${(error as Error).message}). Save it again.`);
}

/** The sizes are the archive's own claim, but yauzl stops a part that outgrows its claim. */
async function listParts(file: Buffer) {
  const zip = await yauzl.fromBufferPromise(file, { lazyEntries: true });
  if (zip.entryCount > MAX_PARTS) throw overLimit('The workbook', `${MAX_PARTS} parts`);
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

function parserFor({ open, text, close }: XmlListener): SaxesParser {
  const parser = new SaxesParser();
  const local = (name: string) => name.slice(name.indexOf(':') + 1);
  if (open) parser.on('opentag', (tag) => open(local(tag.name), tag.attributes));
  if (close) parser.on('closetag', (tag) => close(local(tag.name)));
  if (text) parser.on('text', text);
  if (text) parser.on('cdata', text);
  return parser;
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
    const decoder = new TextDecoder();
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        parser.write(decoder.decode(chunk as Buffer, { stream: true }));
        yield;
      }
      parser.close();
    } catch (error) {
      throw damaged(error);
    }
  }

  async function read(part: string, listener: XmlListener) {
    const pieces = stream(part, listener);
    while (!(await pieces.next()).done);
  }

  return { stream, read };
}
