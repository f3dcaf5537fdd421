import { hash } from 'node:crypto';
import { describeStatement, type StatementReport } from '@gangway/shared/contract';
import { formatDate, formatMoney, toMajorUnits } from '@gangway/shared/domain';
import { inBatches } from '../../foundation/batches';
import { isAnyOf, planKeyChecksAnew } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { catchUpAfterImport, putOffSearch } from '../../records/search/catch-up';
import { addCredits, findCreditParts, saveLayout } from '../../records/statements/credits';
import { bankCredits } from '../../records/statements/tables';
import type { Context } from '../context';
import { quote } from '../imports/cells/fault';
import { referenceFinder } from './find-references';
import { prepareJudge, type Verdict } from './judge';
import { readCredits, reversalsIn, type ReadCredit } from './read-credits';
import { readStatement, type ReadOptions } from './read-statement';
import { recordTransfers } from './record-transfers';

const LISTED_WARNINGS = 20;
const MAX_NAMED = 10;

type Result = Pick<StatementReport['credits'][number], 'status' | 'reference' | 'isNew'>;

/** By key, those of these credits that an earlier statement had. */
async function loadKnown(db: Database, credits: ReadCredit[]): Promise<Map<string, Result>> {
  const known = new Map<string, Result>();
  for await (const batch of inBatches(credits)) {
    const isListed = isAnyOf(
      bankCredits.key,
      batch.map(({ key }) => key),
    );
    const references = new Map(
      (await findCreditParts(db, isListed)).map(({ credit, reference }) => [credit.key, reference]),
    );
    for (const { key, status, version } of await db.select().from(bankCredits).where(isListed)) {
      known.set(key, {
        status,
        isNew: false,
        reference: (version === 0 && references.get(key)) || null,
      });
    }
  }
  return known;
}

async function save(
  context: Context,
  tx: Database,
  judged: (Omit<ReadCredit, 'doubt'> & Verdict)[],
  actor: string,
) {
  await planKeyChecksAnew(tx);
  const changedAt = context.now();
  const rows = judged.map(
    ({ key, format, fileHash, date, amount, currency, sender, text, status, doubt, named }) => ({
      ...{ key, format, fileHash, date, amount, currency, sender, text, status, doubt, changedAt },
      namedIds: [...named.whole, ...named.partly].slice(0, MAX_NAMED),
    }),
  );
  const ids = new Map((await addCredits(tx, rows)).map(({ id, key }) => [key, id]));
  const transfers = judged.flatMap(({ booking, ...credit }) =>
    booking
      ? {
          booking,
          amount: credit.amount,
          credit: { ...credit, id: ids.get(credit.key) ?? 0, version: 0 },
        }
      : [],
  );
  await recordTransfers(context, tx, transfers, actor);
  await putOffSearch(tx);
}

/** Records every sure match of a statement and keeps the rest for review, or writes nothing. */
export async function importStatement(
  context: Context,
  file: Buffer,
  { actor, dryRun = false, ...options }: ReadOptions & { actor: string; dryRun?: boolean },
): Promise<StatementReport> {
  const statement = await readStatement(context, file, options);
  const find = await referenceFinder(context.db);
  // Another encoding gives other texts, and so other keys.
  const format = [statement.format, options.encoding].join(' ').trim();
  const credits = await readCredits(
    { ...statement, format },
    hash('sha256', file, 'base64url'),
    find,
  );

  async function match(tx: Database) {
    const results = await loadKnown(tx, credits);
    const fresh = credits.filter(({ key }) => !results.has(key));
    const judge = await prepareJudge(tx, fresh, !dryRun);
    for await (const batch of inBatches(fresh)) {
      const judged = batch.map((credit) => ({
        ...credit,
        ...judge(credit),
      }));
      for (const { key, status, booking } of judged)
        results.set(key, { status, isNew: true, reference: booking?.reference ?? null });
      if (!dryRun) await save(context, tx, judged, actor);
    }
    return results;
  }

  const results = dryRun
    ? await match(context.db)
    : await context.longTransaction(async (tx) => {
        await waitForOtherImports(tx);
        const matched = await match(tx);
        if (options.columns && statement.headingsHash)
          await saveLayout(tx, statement.headingsHash, options.columns);
        const detail = describeStatement([...matched.values()]);
        await recordActivity(tx, { at: context.now(), actor, action: 'import-statement', detail });
        return matched;
      });
  if (!dryRun) await catchUpAfterImport(context);

  const taken = reversalsIn(statement.movements)
    .slice(0, LISTED_WARNINGS)
    .map(
      ({ date, amount, currency, text }) =>
        `The bank took back ${formatMoney(-amount, currency)} on ${formatDate(date, 'short')} (${quote(text.replaceAll('\n', ''))}). If it was recorded as a payment, undo that.`,
    );
  return {
    dryRun,
    credits: credits.flatMap(({ key, date, amount, currency, sender, text }) => {
      const result = results.get(key);
      return result
        ? {
            date,
            amount: toMajorUnits(amount, currency),
            currency,
            sender,
            text: text.replaceAll('\n', ''),
            ...result,
          }
        : [];
    }),
    warnings: [...taken, ...statement.warnings].slice(0, LISTED_WARNINGS),
    sheet: statement.sheet,
  };
}
