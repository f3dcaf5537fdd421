import { describeStatement, type StatementReport } from '@gangway/shared/contract';
import { formatDate, formatMoney, toMajorUnits } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import { inBatches } from '../../foundation/batches';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { hashSecret } from '../../foundation/secrets';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { lockBookings } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import { catchUpAfterImport, putOffSearch } from '../../records/search/catch-up';
import { addCredits, findCreditParts, saveLayout } from '../../records/statements/credits';
import { bankCredits, type BankCredit } from '../../records/statements/tables';
import type { Context } from '../context';
import { quote } from '../imports/cells/fault';
import { tidy } from '../imports/sheets/sheet';
import { referenceFinder, type Named } from './find-references';
import type { Movement, Statement } from './formats/statement';
import { loadCandidates, type Candidate } from './load-candidates';
import { doubtAbout, type Credit } from './matching';
import { readStatement, type ReadOptions } from './read-statement';
import { recordTransfers } from './record-transfers';

const LISTED_WARNINGS = 20;
const MAX_NAMED = 10;

/** What banks write on money that has come back, where the format has no mark for it. */
const RETURN_WORDS =
  /\b(RETOURE|RETOURBOEKING|R(UE|Ü)CK(UEBERWEISUNG|ÜBERWEISUNG|LASTSCHRIFT|BUCHUNG)|RETURNED (PAYMENT|TRANSFER)|PAYMENT RETURNED|REVERSAL)\b/i;

type Read = Credit & { isReturn: boolean; named: Named };
type Outcome = Pick<BankCredit, 'status' | 'doubt'> & { booking?: Candidate };
type Result = Pick<StatementReport['credits'][number], 'status' | 'reference' | 'isNew'>;

const isReturn = ({ isReversal, text }: Movement) =>
  isReversal || RETURN_WORDS.test(text.replaceAll('\n', ''));

/** Banks' ids repeat or are missing, so equal transfers are told apart by their turn in the file. */
async function readCredits(
  { format, movements }: Statement,
  find: (text: string) => Named,
): Promise<Read[]> {
  const turns = new Map<string, number>();
  const credits: Read[] = [];
  for await (const batch of inBatches(movements.filter(({ amount }) => amount > 0))) {
    for (const movement of batch) {
      const { account, id, date, amount, currency, text } = movement;
      const sender = tidy(movement.sender.slice(0, 140).toWellFormed());
      const facts = JSON.stringify([
        format,
        account,
        id,
        date,
        amount,
        currency,
        sender,
        text,
      ]).replace(/\s|\\n/g, '');
      const turn = (turns.get(facts) ?? 0) + 1;
      turns.set(facts, turn);
      const key = hashSecret(`${facts} ${turn}`);
      credits.push({
        key,
        format,
        date,
        amount,
        currency,
        sender,
        text,
        isReturn: isReturn(movement),
        named: find(text),
      });
    }
  }
  return credits;
}

function judge(credit: Read, candidates: Map<number, Candidate>, takenBack: Set<string>): Outcome {
  const wait = (doubt: string): Outcome => ({ status: 'waiting', doubt });
  if (credit.isReturn) return { status: 'returned', doubt: null };
  const { whole, partly } = credit.named;
  if (whole.length > 1) return wait('It names more than one booking.');
  const booking = candidates.get(whole[0] ?? 0);
  if (!booking)
    return wait(
      partly.length > 0
        ? 'It has a reference only as a part of something longer.'
        : 'It names no booking.',
    );
  const { currency } = booking.account;
  if (currency !== credit.currency) return wait(`${booking.reference} is in ${currency}.`);
  if (takenBack.has(`${booking.id} ${credit.amount}`))
    return wait('The bank took back a transfer like it.');
  const doubt = doubtAbout(credit, booking, credit.amount);
  if (doubt) return wait(doubt);
  booking.remaining -= credit.amount;
  return { status: 'recorded', doubt: null, booking };
}

/** By key, those of these credits that an earlier statement had. */
async function loadKnown(db: Database, credits: Read[]): Promise<Map<string, Result>> {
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

async function save(context: Context, tx: Database, judged: (Read & Outcome)[], actor: string) {
  const changedAt = context.now();
  const rows = judged.map(
    ({ key, format, date, amount, currency, sender, text, status, doubt, named }) => ({
      ...{ key, format, date, amount, currency, sender, text, status, doubt, changedAt },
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
  const credits = await readCredits(statement, find);
  const reversals = statement.movements.filter(
    (movement) => movement.amount < 0 && isReturn(movement),
  );
  const takenBack = new Set(
    reversals.flatMap(({ text, amount }) => find(text).whole.map((id) => `${id} ${-amount}`)),
  );

  async function match(tx: Database) {
    const results = await loadKnown(tx, credits);
    const fresh = credits.filter(({ key }) => !results.has(key));
    const ids = [
      ...new Set(fresh.flatMap(({ named }) => (named.whole.length === 1 ? named.whole : []))),
    ];
    const candidates = new Map<number, Candidate>();
    for await (const batch of inBatches(ids)) {
      if (!dryRun) await lockBookings(tx, isAnyOf(bookings.id, batch));
      for (const candidate of await loadCandidates(tx, batch))
        candidates.set(candidate.id, candidate);
    }
    for await (const batch of inBatches(fresh)) {
      const judged = batch.map((credit) => ({
        ...credit,
        ...judge(credit, candidates, takenBack),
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
        // Foreign key checks that were planned while a table was small would scan it for every row.
        await tx.execute(sql`discard plans`);
        const matched = await match(tx);
        if (options.columns && statement.headingsHash)
          await saveLayout(tx, statement.headingsHash, options.columns);
        const detail = describeStatement([...matched.values()]);
        await recordActivity(tx, { at: context.now(), actor, action: 'import-statement', detail });
        return matched;
      });
  if (!dryRun) await catchUpAfterImport(context);

  const taken = reversals.map(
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
