import { finished } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inMegabytes, limits } from '@gangway/shared/contract';
import { CsvError, parse } from 'csv-parse';
import { tooManyColumns, unreadableFile } from '../refusals';
import { tidy, type Sheet, type SheetRow } from './sheet';
import { toUtf8 } from './to-utf8';

const OPENING_BYTES = 64 * 1024;
/** Small, since the parser is slow on each row whose length differs from the first. */
const CHUNK_BYTES = 4 * 1024;
const [QUOTE, LINE_FEED] = Buffer.from('"\n');
const IS_WORD = Array.from({ length: 256 }, (_, byte) => /\w/.test(String.fromCharCode(byte)));
const MAX_ROW_BYTES = 1024 * 1024;

const CAUSES: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: 'It does not end. Is a closing quote missing?',
  CSV_MAX_RECORD_SIZE: `It is over the limit of ${inMegabytes(MAX_ROW_BYTES)}. Is a closing quote missing?`,
};

/** A row is filled if it has a letter or digit. A line break inside quotes ends none. */
async function countRows(text: Buffer) {
  let [filledRows, emptyRows] = [0, 0];
  let isQuoted = false;
  let isCounted = false;
  for (let at = 0; at < text.length; at += 1) {
    const byte = text[at] ?? 0;
    if (byte === QUOTE) isQuoted = !isQuoted;
    else if (byte === LINE_FEED && !isQuoted) {
      if (!isCounted) emptyRows += 1;
      isCounted = false;
    } else if (!isCounted && IS_WORD[byte]) {
      isCounted = true;
      filledRows += 1;
    }
    if (at % MAX_ROW_BYTES === 0) await nextTurn();
  }
  return { filledRows, emptyRows };
}

/** Exports write `="00123"` to stop Excel from dropping the zeros. */
function toCell(text: string): string {
  return text && tidy(text).replace(/^="(.*)"$/, '$1');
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
    // Empty cells add nothing to a row's size, so those past the limit are taken as one cell's text.
    ignore_last_delimiters: limits.importColumns + 1,
    max_record_size: MAX_ROW_BYTES,
    on_record: (record, { records, empty_lines }) => {
      const number = records + empty_lines;
      if (record.length > limits.importColumns) throw tooManyColumns(number);
      rows.push({ number, cells: record.map(toCell) });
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
    if (error.index === limits.importColumns) throw tooManyColumns(row);
    throw unreadableFile(`Row ${row} cannot be read. ${CAUSES[error.code] ?? error.message}`);
  }
  if (error instanceof Error) throw error;
  yield rows;
}

export async function openCsv(
  file: Buffer,
  label: string | undefined,
  findDelimiter: (opening: string) => string,
): Promise<Sheet> {
  const { utf8: text, encoding } = await toUtf8(file, label);
  const opening = text.toString('utf8', 0, OPENING_BYTES);
  if (/^[^\r\n]*\0/.test(opening.slice(0, 200)) || /^(%PDF|.PNG)/.test(opening)) {
    throw unreadableFile('The file is neither CSV nor XLSX.');
  }
  // Excel hides this hint, so it must not count as a row.
  const hint = /^"?sep=.?"?[,;\t]*(\r\n|\n|\r)/i.exec(opening)?.[0] ?? '';
  const rows = text.subarray(Buffer.byteLength(hint));
  return {
    name: null,
    encoding,
    ...(await countRows(rows)),
    read: () => readRows(rows, findDelimiter(opening)),
  };
}
