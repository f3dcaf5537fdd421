import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import {
  DATE_ORDERS,
  importBookingsCall,
  importCatalogueCall,
  PROGRESS_CONTENT_TYPE,
  SIDES,
  type BookingImportReport,
  type CatalogueReport,
  type DateOrder,
  type ImportFailure,
  type ImportProgress,
  type Side,
} from '@gangway/shared/contract';
import { Option, type Command } from 'commander';
import { looksLikeJson, readCatalogueFile } from '../../workflows/imports/catalogue-file';
import { sendToServer } from './client';
import { checkUploadSize, loadFile } from './load-file';
import { CommandError, print } from './output';
import {
  describeBookings,
  describeCatalogue,
  describeEncoding,
  describeProgress,
} from './report-text';

interface Flags {
  dryRun?: boolean;
  mail: boolean;
  dateOrder?: DateOrder;
  onConflict?: Side;
  encoding?: string;
}

type Line<Report> = { progress: ImportProgress } | { data: Report } | ImportFailure;

/** A terminal gets one line that is redrawn; a log gets a line for each step. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  else if (text) process.stderr.write(`${text}\n`);
}

function toCommandError({ errorMessage, messages, errors, moreErrors, encoding }: ImportFailure) {
  // A lone fault is in the one-line cause already.
  const lines = messages.length > 1 ? messages.map(({ text }) => text) : [];
  if (moreErrors) lines.push(`… and ${moreErrors} more.`);
  if (encoding) lines.push(describeEncoding(encoding));
  return new CommandError(
    errorMessage,
    errors ? { errors, moreErrors, encoding } : { messages },
    lines,
  );
}

async function lastLine<Report>({ body }: Response): Promise<Line<Report> | null> {
  for await (const text of createInterface({ input: Readable.from(body ?? []) })) {
    const line = JSON.parse(text) as Line<Report>;
    if (!('progress' in line)) return line;
    showProgress(describeProgress(line.progress));
  }
  return null;
}

async function upload<Report>(url: string, type: string, body: Buffer): Promise<Report> {
  const headers = { 'content-type': type, accept: `${PROGRESS_CONTENT_TYPE}, application/json` };
  const response = await sendToServer(url, { method: 'POST', headers, body: new Uint8Array(body) });
  const answer = await lastLine<Report>(response).catch(() => null);
  showProgress('');
  if (answer && 'data' in answer) return answer.data;
  if (answer && 'errorMessage' in answer) throw toCommandError(answer);
  throw new Error(
    response.ok
      ? 'The answer broke off. Run the import again: it will not repeat what was done.'
      : `${response.url} answered ${response.status}, not as Gangway does.`,
  );
}

export function addImportCommand(program: Command): void {
  program
    .command('import <file>')
    .description('import bookings from CSV or XLSX, or the catalogue from JSON')
    .option('--dry-run', 'check the file and report, but write nothing')
    .option('--no-mail', 'send the new bookings no confirmation and no scheduled mail')
    .addOption(
      new Option('--date-order <order>', 'how to read a date like 01/07/2028').choices(DATE_ORDERS),
    )
    .option('--encoding <label>', 'how to read a text file, such as windows-1250 or macintosh')
    .addOption(
      new Option(
        '--on-conflict <side>',
        'who wins where both changed a value; the file by default',
      ).choices(SIDES),
    )
    .action(
      async (path: string, { dryRun = false, mail, onConflict, dateOrder, encoding }: Flags) => {
        const file = await loadFile(path);
        const query = new URLSearchParams({ dryRun: String(dryRun) });

        if (/\.json$/i.test(path) || (await looksLikeJson(file))) {
          const { catalogue, notice } = await readCatalogueFile(file, path, encoding);
          const json = Buffer.from(JSON.stringify(catalogue));
          checkUploadSize('The catalogue with its images', json.length);
          const url = `${importCatalogueCall.path}?${query}`;
          const report = await upload<CatalogueReport>(url, 'application/json', json);
          const lines = [describeCatalogue(report), ...(notice ? [describeEncoding(notice)] : [])];
          return print(program, { ...report, encoding: notice }, lines.join('\n'));
        }

        query.set('noMail', String(!mail));
        if (onConflict) query.set('onConflict', onConflict);
        if (dateOrder) query.set('dateOrder', dateOrder);
        if (encoding !== undefined) query.set('encoding', encoding);
        const url = `${importBookingsCall.path}?${query}`;
        const report = await upload<BookingImportReport>(url, 'application/octet-stream', file);
        print(program, report, describeBookings(report));
      },
    );
}
