// What runs on the documents' thread.
import { inLanguage } from '@gangway/shared/domain';
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from '../../foundation/documents/documents';
import { loadCatalogues } from '../../foundation/languages';
import { writeCsv } from '../../foundation/lists/csv';
import type { Grid, List } from '../../foundation/lists/list';
import { writePdf } from '../../foundation/lists/pdf';
import { writeWorkbook } from '../../foundation/lists/xlsx';
import { loadFonts, type Fonts } from '../../foundation/pdf/fonts';
import { writePassengerConfirmation } from '../../workflows/documents/passenger-confirmation-pdf';
import { writeReceipt } from '../../workflows/documents/receipt-pdf';
import { writeTicket } from '../../workflows/documents/ticket-pdf';
import { writeAcceptance } from '../../workflows/terms/acceptance-pdf';

const WRITERS = {
  receipt: writeReceipt,
  ticket: writeTicket,
  confirmation: writePassengerConfirmation,
  acceptance: writeAcceptance,
  csv: (_fonts: Fonts, grid: Omit<Grid, 'title'>): Buffer => writeCsv(grid),
  xlsx: (_fonts: Fonts, list: List): Promise<Buffer> =>
    writeWorkbook([{ ...list, title: list.letterhead.title }]),
  workbook: (_fonts: Fonts, grids: Grid[]): Promise<Buffer> => writeWorkbook(grids),
  pdf: (fonts: Fonts, list: List): Promise<Buffer> => writePdf(list, fonts),
};

declare module '../../foundation/register' {
  interface Register {
    writers: typeof WRITERS;
  }
}

loadCatalogues();
const fonts = loadFonts((workerData as { fontDir?: string }).fontDir);

async function draw({ kind, language, contents }: Job) {
  const write = WRITERS[kind] as (fonts: Fonts, ...contents: unknown[]) => Buffer | Promise<Buffer>;
  parentPort?.postMessage(await inLanguage(language, () => write(fonts, ...contents)));
}

// A failure ends the thread, which is how its owner hears of it.
parentPort?.on('message', (job: Job) => void draw(job));
