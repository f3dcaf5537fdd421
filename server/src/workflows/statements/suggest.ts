import type { CreditSuggestion } from '@gangway/shared/contract';
import { fullName, nextInstalment, sumOf, toMajorUnits } from '@gangway/shared/domain';
import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { matchingIds } from '../../records/search/matching-ids';
import type { BankCredit } from '../../records/statements/tables';
import { loadCandidates, type Candidate } from './load-candidates';
import { describeTwin, namesakesOfSender, twinOf, type Credit } from './matching';

const SUGGESTIONS = 3;
const WORDS_SEARCHED = 4;
const BOOKINGS_PER_WORD = 15;
const NO_NAME =
  /^(mrs?|ms|miss|herr|frau|und|and|the|for|von|van|der|payment|deposit|transfer|sepa)$/i;

async function idsIn(db: Database, query: SQL): Promise<number[]> {
  return ((await db.execute(query)) as { rows: { booking_id: number }[] }).rows.map(
    (row) => row.booking_id,
  );
}

/** Through the office's own search, which knows how banks spell names. */
async function idsByName(db: Database, { sender, text }: Credit): Promise<number[]> {
  const words = ((sender || text).match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !NO_NAME.test(word))
    .slice(0, WORDS_SEARCHED);
  const searches = [...new Set([words.slice(0, 2).join(' '), ...words])]
    .filter(Boolean)
    .map(
      (q) =>
        sql`(${matchingIds({ q, late: false, incomplete: false, days: {} }, BOOKINGS_PER_WORD)})`,
    );
  return searches.length > 0 ? idsIn(db, sql.join(searches, sql` union `)) : [];
}

/** By amount, the bookings that owe just that, unless so many do that it says nothing. */
async function idsByAmount(db: Database, credits: Credit[]): Promise<Map<number, number[]>> {
  const result = await db.execute(sql`
    select owed::text, array_agg(distinct id) as ids
    from booking_search join bookings on id = booking_id, unnest(array[total - paid, deposit - paid]) as owed
    where late_after is not null and owed = any(${sql.param(credits.map(({ amount }) => amount))})
    group by owed having count(distinct id) <= ${SUGGESTIONS}`);
  return new Map(
    (result as { rows: { owed: string; ids: number[] }[] }).rows.map(({ owed, ids }) => [
      Number(owed),
      ids,
    ]),
  );
}

function amountFit(
  { amount, currency }: Credit,
  { account, remaining, shares }: Candidate,
): string | false {
  if (currency !== account.currency || amount > remaining) return false;
  if (amount === remaining) return 'just what is left to pay';
  if (amount === nextInstalment(account)?.amount) return 'just what is due next';
  return shares.some((share) => share.amount - share.paid === amount) && 'one passenger’s share';
}

function weigh(credit: BankCredit, booking: Candidate) {
  const {
    places: [namesake],
    isWhole,
  } = namesakesOfSender(credit, booking);
  const twin = twinOf(credit, booking);
  const reasons = [
    [credit.namedIds.includes(booking.id) && 'its reference is in the text', 8],
    [namesake && `${fullName(namesake)} is on it`, isWhole ? 5 : 2],
    [amountFit(credit, booking), 2],
  ] as const;
  const found = reasons.filter(([reason]) => reason);
  const isOpen = twin !== undefined || (!booking.isCancelled && booking.remaining > 0);
  const { currency } = booking.account;
  return {
    // A settled booking is offered only for its reference.
    score:
      found.length > 0
        ? sumOf(found.map(([, points]) => points)) + (twin ? 2 : 0) - (isOpen ? 0 : 7)
        : 0,
    suggestion: {
      ...{ reference: booking.reference, name: booking.name, currency },
      remaining: toMajorUnits(booking.remaining, currency),
      why: found.map(([reason]) => reason).join('; '),
      twin: twin ? { lineId: twin.id, description: describeTwin(twin, currency) } : null,
    },
  };
}

/** For each credit, the likeliest bookings first. */
export async function suggest(db: Database, credits: BankCredit[]): Promise<CreditSuggestion[][]> {
  const byAmount = await idsByAmount(db, credits);
  const lists: Set<number>[] = [];
  for (const credit of credits) {
    lists.push(
      new Set([
        ...credit.namedIds,
        ...(await idsByName(db, credit)),
        ...(byAmount.get(credit.amount) ?? []),
      ]),
    );
  }
  const candidates = await loadCandidates(db, [...new Set(lists.flatMap((ids) => [...ids]))]);
  return credits.map((credit, index) =>
    candidates
      .filter(({ id }) => lists[index]?.has(id))
      .map((booking) => weigh(credit, booking))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, SUGGESTIONS)
      .map(({ suggestion }) => suggestion),
  );
}
