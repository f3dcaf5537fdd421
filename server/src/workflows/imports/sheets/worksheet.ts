import { limits } from '@gangway/shared/contract';
import { figure } from '@gangway/shared/domain';
import { overLimit, tooManyColumns } from '../refusals';
import type { NumberFormat } from './number-formats';
import { tidy, type Cell, type SheetRow } from './sheet';
import { TextList } from './text-list';
import { MAX_XML_CHARACTERS, textTooLong, type XmlArchive } from './xml-archive';

const MAX_SHARED_STRINGS = 5_000_000;

export interface Workbook {
  archive: XmlArchive;
  strings: TextList;
  formats: NumberFormat[];
}

interface StoredCell {
  column: number;
  type: string;
  style: number;
  hasFormula: boolean;
}

/** Gathers the text of one cell or shared string, without the phonetic guides of Japanese. */
function textGatherer() {
  const gathered = { v: '', t: '' };
  let inside: 'v' | 't' | null = null;
  let isInGuide = false;
  const mark = (name: string, isOpen: boolean) => {
    if (name === 't' || name === 'v') inside = isOpen ? name : null;
    if (name === 'rPh') isInGuide = isOpen;
  };
  const text = (piece: string) => {
    if (!inside || isInGuide) return;
    gathered[inside] += piece;
    if (gathered[inside].length > MAX_XML_CHARACTERS) throw textTooLong();
  };
  /** Some programs write a cell both as a value and as text. Its type says which one counts. */
  const take = (type: string) => {
    const { v: value, t: inline } = gathered;
    gathered.v = gathered.t = '';
    const stored = type === 'inlineStr' ? inline || value : value || inline;
    return tidy(
      stored.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      ),
    );
  };
  return { mark, text, take };
}

export async function readSharedStrings(archive: XmlArchive, part: string): Promise<TextList> {
  const strings = new TextList();
  const { mark, text, take } = textGatherer();
  const close = (name: string) => {
    if (name !== 'si') return mark(name, false);
    strings.add(take('inlineStr'));
    if (strings.length > MAX_SHARED_STRINGS) {
      throw overLimit('The workbook', `${figure(MAX_SHARED_STRINGS)} different texts`);
    }
  };
  await archive.read(part, { open: (name) => mark(name, true), text, close }, Infinity);
  return strings;
}

/** `C7` is in column 2. */
function columnOf(address: string): number {
  const letters = /[A-Z]{1,4}/i.exec(address)?.[0].toUpperCase() ?? 'A';
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function toCell({ type, style, hasFormula }: StoredCell, text: string, workbook: Workbook): Cell {
  if (type === 'str' || type === 'inlineStr') return text;
  if (text === '') {
    const fault = 'The formula has no saved result. Open the workbook and save it again.';
    return hasFormula ? { fault } : '';
  }
  if (type === 's') return workbook.strings.get(Number(text)) ?? { fault: 'The cell is damaged.' };
  if (type === 'e') return { fault: `The cell shows the error ${text}.` };
  if (type === 'b') return text === '1' || text === 'true';
  if (type === 'd') return { date: text.slice(0, 10) };
  const value = Number(text);
  return Number.isFinite(value) ? (workbook.formats[style]?.(value) ?? value) : text;
}

export async function* readWorksheet(workbook: Workbook, part: string): AsyncGenerator<SheetRow[]> {
  const rows: SheetRow[] = [];
  const { mark, text, take } = textGatherer();
  let row: SheetRow = { number: 0, cells: [] };
  let cell: StoredCell = { column: -1, type: 'n', style: 0, hasFormula: false };

  const pieces = workbook.archive.stream(part, {
    open: (name, { r: address, t: type = 'n', s: style = '0' }) => {
      if (name === 'row') {
        row = { number: Number(address) || row.number + 1, cells: [] };
        cell.column = -1;
      } else if (name === 'c') {
        const column = address ? columnOf(address) : cell.column + 1;
        cell = { column, type, style: Number(style), hasFormula: false };
      } else if (name === 'f') cell.hasFormula = true;
      else mark(name, true);
    },
    text,
    close: (name) => {
      if (name === 'row') rows.push(row);
      else if (name === 'c') {
        const value = toCell(cell, take(cell.type), workbook);
        if (cell.column >= limits.importColumns) throw tooManyColumns(row.number);
        if (value !== '') row.cells[cell.column] = value;
      } else mark(name, false);
    },
  });
  try {
    while (!(await pieces.next()).done) yield rows.splice(0);
  } finally {
    await pieces.return(undefined);
  }
}
