import { posix } from 'node:path';
import { unreadableFile } from '../refusals';
import { readNumberFormats } from './number-formats';
import type { Sheet } from './sheet';
import { readSharedStrings, readWorksheet } from './worksheet';
import { openXmlArchive, type XmlArchive } from './xml-archive';

/** The parts that `part` refers to. */
async function readLinks(archive: XmlArchive, part: string) {
  const folder = posix.dirname(part);
  const links: { id: string; kind: string; part: string }[] = [];
  await archive.read(posix.join(folder, '_rels', `${posix.basename(part)}.rels`), {
    open: (_name, { Id: id, Type: type = '', Target: target = '' }) => {
      const path = posix.resolve('/', folder, target).slice(1);
      if (id) links.push({ id, kind: posix.basename(type), part: path });
    },
  });
  return links;
}

/**
 * The visible sheets of a workbook. They are streamed from the XML, since a reader that builds
 * whole sheets has used the memory before the row limit can apply.
 */
export async function openXlsx(file: Buffer): Promise<Sheet[]> {
  const archive = await openXmlArchive(file);
  const main = (await readLinks(archive, '')).find(({ kind }) => kind === 'officeDocument');
  const mainPart = main?.part.endsWith('.xml') ? main.part : 'xl/workbook.xml';
  const links = await readLinks(archive, mainPart);
  const partOf = (kind: string) => links.find((link) => link.kind === kind)?.part ?? '';

  const sheets: { name: string; part: string }[] = [];
  let countsFrom1904 = false;
  await archive.read(mainPart, {
    open: (tag, attributes) => {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (date1904 === '1' || date1904 === 'true') countsFrom1904 = true;
      if (tag !== 'sheet' || state !== 'visible') return;
      const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      sheets.push({ name, part: links.find((link) => link.id === id)?.part ?? '' });
    },
  });
  if (sheets.length === 0) {
    throw unreadableFile('The file is not an XLSX workbook. Save it as XLSX or CSV.');
  }

  const workbook = {
    archive,
    strings: await readSharedStrings(archive, partOf('sharedStrings')),
    formats: await readNumberFormats(archive, partOf('styles'), countsFrom1904),
  };
  return sheets.map(({ name, part }) => ({ name, read: () => readWorksheet(workbook, part) }));
}
