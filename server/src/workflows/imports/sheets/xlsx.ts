import { figure } from '@gangway/shared/domain';
import { posix } from 'node:path';
import { overLimit, unreadableFile } from '../refusals';
import { readNumberFormats } from './number-formats';
import type { Sheet } from './sheet';
import { readSharedStrings, readWorksheet } from './worksheet';
import { MAX_PARTS, openXmlArchive, type XmlArchive } from './xml-archive';

function checkCount(count: number): void {
  if (count > MAX_PARTS) throw overLimit('The workbook', `${figure(MAX_PARTS)} parts`);
}

/** The parts that `part` refers to. */
async function readLinks(archive: XmlArchive, part: string) {
  const folder = posix.dirname(part);
  const links: { id: string; kind: string; part: string }[] = [];
  await archive.read(posix.join(folder, '_rels', `${posix.basename(part)}.rels`), {
    open: (_name, { Id: id, Type: type = '', Target: target = '' }) => {
      const path = posix.resolve('/', folder, target).slice(1);
      if (id) links.push({ id, kind: posix.basename(type), part: path });
      checkCount(links.length);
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

  const partsById = new Map(links.map(({ id, part }) => [id, part]));
  // By part, so that none is read twice however often it is listed.
  const sheets = new Map<string, string>();
  let countsFrom1904 = false;
  await archive.read(mainPart, {
    open: (tag, attributes) => {
      const { name = '', state = '', date1904 } = attributes;
      if (date1904 === '1' || date1904 === 'true') countsFrom1904 = true;
      // Programs have their own words for a visible sheet, such as "show".
      if (tag !== 'sheet' || /hidden/i.test(state)) return;
      const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const part = partsById.get(id)?.toLowerCase() ?? '';
      if (!sheets.has(part)) sheets.set(part, name);
    },
  });
  if (sheets.size === 0) {
    throw unreadableFile('The file is not an XLSX workbook. Save it as XLSX or CSV.');
  }

  const workbook = {
    archive,
    strings: await readSharedStrings(archive, partOf('sharedStrings')),
    formats: await readNumberFormats(archive, partOf('styles'), countsFrom1904),
  };
  return [...sheets].map(([part, name]) => ({ name, read: () => readWorksheet(workbook, part) }));
}
