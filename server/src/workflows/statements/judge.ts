import { plusDays } from '@gangway/shared/domain';
import { and, eq, gte, lte, ne } from 'drizzle-orm';
import { inBatches } from '../../foundation/batches';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { lockBookings } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import { bankCredits, type BankCredit } from '../../records/statements/tables';
import { loadCandidates, type Candidate } from './load-candidates';
import { DAYS_BETWEEN_FORMATS, doubtAbout } from './matching';
import type { ReadCredit } from './read-credits';

export type Verdict = Pick<BankCredit, 'status' | 'doubt'> & { booking?: Candidate };

/**
 * Gives a function that says whether a credit may have been read before under another key, as happens in
 * another format or with other columns. That holds whatever a clerk has done with the earlier one.
 */
async function loadEarlier(
  db: Database,
  credits: ReadCredit[],
): Promise<(credit: ReadCredit, bookingId: number) => boolean> {
  const [first] = credits;
  if (!first || (await db.$count(bankCredits, eq(bankCredits.fileHash, first.fileHash))) > 0)
    return () => true;
  const days = credits.map(({ date }) => date).sort();
  const { date, amount, namedIds, format } = bankCredits;
  const [from, to] = [
    plusDays(days[0] ?? '', -DAYS_BETWEEN_FORMATS),
    plusDays(days.at(-1) ?? '', DAYS_BETWEEN_FORMATS),
  ];
  const earlier = new Set<string>();
  for (const row of await db
    .select({ date, amount, namedIds })
    .from(bankCredits)
    .where(and(ne(format, first.format), gte(date, from), lte(date, to)))) {
    for (const id of row.namedIds) earlier.add(`${id} ${row.amount} ${row.date}`);
  }
  const shifts = Array.from(
    { length: 2 * DAYS_BETWEEN_FORMATS + 1 },
    (_, at) => at - DAYS_BETWEEN_FORMATS,
  );
  return (credit, id) =>
    earlier.size > 0 &&
    shifts.some((shift) => earlier.has(`${id} ${credit.amount} ${plusDays(credit.date, shift)}`));
}

/** Gives a function that judges each of these new credits in turn, against what those before it have left to pay. */
export async function prepareJudge(
  db: Database,
  credits: ReadCredit[],
  locks: boolean,
): Promise<(credit: ReadCredit) => Verdict> {
  const candidates = new Map<number, Candidate>();
  const ids = new Set(
    credits.flatMap(({ named }) => (named.whole.length === 1 ? named.whole : [])),
  );
  const mayBeEarlier = await loadEarlier(db, credits);
  for await (const batch of inBatches([...ids])) {
    if (locks) await lockBookings(db, isAnyOf(bookings.id, batch));
    for (const candidate of await loadCandidates(db, batch))
      candidates.set(candidate.id, candidate);
  }

  return (credit) => {
    const wait = (doubt: string): Verdict => ({ status: 'waiting', doubt });
    if (credit.isReturn) return { status: 'returned', doubt: null };
    if (credit.doubt) return wait(credit.doubt);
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
    const doubt = doubtAbout(credit, booking, credit.amount);
    if (doubt) return wait(doubt);
    if (mayBeEarlier(credit, booking.id))
      return wait('It may have been read before, in another format or with other columns.');
    booking.remaining -= credit.amount;
    return { status: 'recorded', doubt: null, booking };
  };
}
