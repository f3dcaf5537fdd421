import type { PlainDate } from '@gangway/shared/domain';
import type { Cell } from './sheet';
import type { XmlArchive } from './xml-archive';

/** Turns a stored number into what its cell means by it. */
export type NumberFormat = (value: number) => Cell;

const DAY_MS = 24 * 60 * 60 * 1000;
const SERIAL_OF_1970 = 25_569;
const LAST_SERIAL = 2_958_465;
/** Workbooks from old Macs count their days from 1904 instead of 1900. */
const DAYS_TO_1904 = 1462;
/** Excel takes none longer. */
const MAX_CODE_LENGTH = 255;

/** The day that a spreadsheet stores as a number. */
export function dateOfSerial(serial: number): PlainDate {
  // Midnight is sometimes stored a hair early.
  const day = Math.floor(serial + 1e-6);
  return new Date((day - SERIAL_OF_1970) * DAY_MS).toISOString().slice(0, 10);
}

/** The formats that a workbook names by number alone; from 27 on they are East Asian dates. */
function builtInCode(id: number): string {
  const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  if (isDate) return 'yyyy-mm-dd';
  return id === 9 || id === 10 ? '0%' : '';
}

function toFormat(code: string, countsFrom1904: boolean): NumberFormat {
  const pattern = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General|Standard/gi, '');
  if (/[dmy]/i.test(pattern) && !/[#?]|0[.,]0/.test(pattern)) {
    const offset = countsFrom1904 ? DAYS_TO_1904 : 0;
    return (value) =>
      value < 0 || value > LAST_SERIAL ? value : { date: dateOfSerial(value + offset) };
  }
  // A deposit of 20% must not be taken for twenty cents.
  if (pattern.includes('%')) return (value) => `${Number((value * 100).toPrecision(12))}%`;
  if (/^00+$/.test(code)) {
    return (value) => (Number.isInteger(value) ? `${value}`.padStart(code.length, '0') : value);
  }
  return (value) => value;
}

/** The format of each cell style, by the style's position. */
export async function readNumberFormats(
  archive: XmlArchive,
  part: string,
  countsFrom1904: boolean,
): Promise<NumberFormat[]> {
  const codes = new Map<number, string>();
  const byCode = new Map<string, NumberFormat>();
  const formats: NumberFormat[] = [];
  let isInCellStyles = false;
  await archive.read(part, {
    open: (name, { numFmtId = '0', formatCode = '' }) => {
      const id = Number(numFmtId);
      if (name === 'numFmt') codes.set(id, formatCode.slice(0, MAX_CODE_LENGTH));
      if (name === 'cellXfs') isInCellStyles = true;
      if (name === 'xf' && isInCellStyles) {
        const code = codes.get(id) ?? builtInCode(id);
        const format = byCode.get(code) ?? toFormat(code, countsFrom1904);
        byCode.set(code, format);
        formats.push(format);
      }
    },
    close: (name) => {
      if (name === 'cellXfs') isInCellStyles = false;
    },
  });
  return formats;
}
