import { CsvError, parse } from 'csv-parse';
import { finished } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { columnNamed } from '../columns';
import { unreadableFile } from '../refusals';
import { tidy, type Sheet, type SheetRow } from './sheet';
import { toUtf8 } from './to-utf8';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 64 * 1024;
const MAX_ROW_BYTES = 1024 * 1024;

/** The one that parts some line into the most known headers, so that a title cannot mislead. */
function findDelimiter(opening: string): string {
  const lines = opening.split(/[\r\n]+/, 200);
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(...lines.map((line) => line.split(delimiter).filter(columnNamed).length)),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Lines that have a letter or digit, where a line break inside quotes ends no line. */
function countFilledRows(text: Buffer): number {
  const [quote, lineFeed] = Buffer.from('"\n');
  let count = 0;
  let isQuoted = false;
  let isCounted = false;
  for (let at = 0; at < text.length; at += 1) {
    const byte = text[at] ?? 0;
    if (byte === quote) isQuoted = !isQuoted;
    else if (byte === lineFeed) isCounted &&= isQuoted;
    else if (!isCounted && /\w/.test(String.fromCharCode(byte))) {
      isCounted = true;
      count += 1;
    }
  }
  return count;
}

/** Exports write `="00123"` to stop Excel from dropping the zeros. */
function toCell(text: string): string {
  return tidy(text).replace(/^="(.*)"$/, '$1');
}

async function* readRows(text: Buffer, delimiter: string): AsyncGenerator<SheetRow[]> {
  const rows: SheetRow[] = [];
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    max_record_size: MAX_ROW_BYTES,
    on_record: (record, { records, empty_lines }) => {
      rows.push({ number: records + empty_lines, cells: record.map(toCell) });
      return null;
    },
  });
  const outcome = finished(parser.resume()).catch((error: unknown) => error);

  for (let start = 0; start < text.length && !parser.destroyed; start += CHUNK_BYTES) {
    parser.write(text.subarray(start, start + CHUNK_BYTES));
    await nextTurn();
    yield rows.splice(0);
  }
  parser.end();
  const error = await outcome;
  if (error instanceof CsvError) {
    const row = parser.info.records + parser.info.empty_lines + 1;
    const isUnclosed = ['CSV_QUOTE_NOT_CLOSED', 'CSV_MAX_RECORD_SIZE'].includes(error.code);
    const cause = isUnclosed ? 'It does not end. Is a closing quote missing?' : error.message;
    throw unreadableFile(`Row ${row} cannot be read. ${cause}`);
  }
  if (error instanceof Error) throw error;
  yield rows;
}

export function openCsv(file: Buffer): Sheet {
  const text = toUtf8(file);
  const opening = text.toString('utf8', 0, CHUNK_BYTES);
  if (/^[^\r\n]*\0/.test(opening.slice(0, 200)) || /^(%PDF|.PNG)/.test(opening)) {
    throw unreadableFile('The file is neither CSV nor XLSX.');
  }
  // Excel hides this hint, so it must not count as a row.
  const hint = /^"?sep=.?"?[,;\t]*(\r\n|\n|\r)/i.exec(opening)?.[0] ?? '';
  const rows = text.subarray(Buffer.byteLength(hint));
  return {
    name: null,
    filledRows: countFilledRows(rows),
    read: () => readRows(rows, findDelimiter(opening)),
  };
}
