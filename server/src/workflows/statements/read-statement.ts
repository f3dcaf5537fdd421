import {
  COLUMNS_UNKNOWN,
  type SheetSample,
  type StatementColumns,
  type StatementFailure,
} from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { Refusal } from '../../foundation/http/refusal';
import { statementLayouts } from '../../records/statements/tables';
import type { Context } from '../context';
import { unreadableFile } from '../imports/refusals';
import { toUtf8 } from '../imports/sheets/to-utf8';
import { readCamt } from './formats/camt';
import { readMt940 } from './formats/mt940';
import { readOfx } from './formats/ofx';
import { readBankSheet } from './formats/sheet';
import { openBankSheet, sampleOf } from './formats/sheet-layout';
import type { Statement } from './formats/statement';

/** A refusal of a sheet shows its top, so that the clerk can map its columns, or map them anew. */
class SheetRefusal extends Refusal {
  constructor(
    code: string,
    message: string,
    private readonly sheet: SheetSample,
  ) {
    super(400, code, message);
  }

  override toFailure(): StatementFailure {
    return { ...super.toFailure(), sheet: this.sheet };
  }
}

export interface ReadOptions {
  encoding?: string;
  columns?: StatementColumns;
}

type ReadStatement = Statement & { sheet?: SheetSample; headingsHash?: string };

async function readSheet(
  { db, now }: Context,
  file: Buffer,
  options: ReadOptions,
): Promise<ReadStatement> {
  const sheet = await openBankSheet(file, options.encoding);
  const { headingsHash } = sheet;
  const [layout] = await db
    .select()
    .from(statementLayouts)
    .where(eq(statementLayouts.headingsHash, headingsHash));
  const columns = options.columns ?? layout?.columns;
  const sample = sampleOf(sheet, columns);
  if (!columns) {
    const cause =
      'The columns of this file are new. Choose it once in the office, under Money, and say what each holds.';
    throw new SheetRefusal(COLUMNS_UNKNOWN, cause, sample);
  }
  const statement = await readBankSheet(sheet, columns, now()).catch((error: unknown) => {
    throw error instanceof Refusal ? new SheetRefusal(error.code, error.message, sample) : error;
  });
  return { ...statement, sheet: sample, headingsHash };
}

/** Banks name their files in many ways, so the content alone says what one is. */
export async function readStatement(
  context: Context,
  file: Buffer,
  options: ReadOptions,
): Promise<ReadStatement> {
  if (file.length === 0) throw unreadableFile('The file is empty.');
  const opening = (await toUtf8(file.subarray(0, 8192), options.encoding)).utf8.toString();
  const text = async () => (await toUtf8(file, options.encoding)).utf8.toString().trimStart();
  if (opening.startsWith('PK\x03\x04')) return readSheet(context, file, options);
  if (/^\s*OFXHEADER|<OFX>/i.test(opening)) return readOfx(await text());
  if (/[<:]BkToCstmrStmt\b/.test(opening)) return readCamt(await text());
  if (/^\s*</.test(opening))
    throw unreadableFile(
      'The file is XML, but not a CAMT.053 statement or OFX. Ask the bank for one of those.',
    );
  if (/(^|\{4:):20:/m.test(opening) && /^:25:/m.test(opening)) return readMt940(await text());
  return readSheet(context, file, options);
}
