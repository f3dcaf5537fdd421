import type { CreditList, CreditsQuery } from '@gangway/shared/contract';
import { toMajorUnits } from '@gangway/shared/domain';
import { and, asc, desc, eq, gt, ne, sql } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { findCreditParts } from '../../records/statements/credits';
import { bankCredits, type BankCredit } from '../../records/statements/tables';
import { suggest } from './suggest';

const PAGE_SIZE = 20;

function findPage(db: Database, { done, after }: CreditsQuery): Promise<BankCredit[]> {
  const { id, status, changedAt } = bankCredits;
  const rows = db.select().from(bankCredits);
  if (!done)
    return rows
      .where(and(eq(status, 'waiting'), gt(id, after ?? 0)))
      .orderBy(asc(id))
      .limit(PAGE_SIZE + 1);
  const isEarlier = after
    ? sql`(${changedAt}, ${id}) < (select changed_at, id from bank_credits where id = ${after})`
    : undefined;
  return rows
    .where(and(ne(status, 'waiting'), isEarlier))
    .orderBy(desc(changedAt), desc(id))
    .limit(PAGE_SIZE + 1);
}

export async function listCredits(db: Database, query: CreditsQuery): Promise<CreditList> {
  const found = await findPage(db, query);
  const page = found.slice(0, PAGE_SIZE);
  const parts = await findCreditParts(
    db,
    isAnyOf(
      bankCredits.id,
      page.map(({ id }) => id),
    ),
  );
  const suggestions = query.done || page.length === 0 ? [] : await suggest(db, page);
  return {
    waiting: await db.$count(bankCredits, eq(bankCredits.status, 'waiting')),
    credits: page.map((credit, index) => ({
      ...credit,
      amount: toMajorUnits(credit.amount, credit.currency),
      suggestions: suggestions[index] ?? [],
      parts: parts
        .filter((part) => part.credit.id === credit.id)
        .map(({ reference, wasThere, line }) => {
          const { amount, currency } = wasThere ? credit : line;
          return { reference, wasThere, currency, amount: toMajorUnits(amount, currency) };
        }),
    })),
    next: found.length > PAGE_SIZE ? String(page.at(-1)?.id) : null,
  };
}
