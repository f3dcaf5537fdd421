import { counted, figure } from '../../domain';

// Apart from the schemas, so that a browser can have these without zod.

/** The `errorCode` for a CSV or XLSX statement whose columns have not been mapped yet. */
export const COLUMNS_UNKNOWN = 'COLUMNS_UNKNOWN';

/** `returned` is the operator's own money coming back, which can never be made a payment. */
export const CREDIT_STATUSES = ['waiting', 'recorded', 'ignored', 'returned'] as const;
export type CreditStatus = (typeof CREDIT_STATUSES)[number];

export const MAX_CREDIT_PARTS = 20;

/** `40 credits: 34 recorded, 5 to review, 1 seen before` */
export function describeStatement(
  credits: { status: CreditStatus; isNew: boolean }[],
  dryRun = false,
): string {
  const count = (status: CreditStatus) =>
    credits.filter((credit) => credit.isNew && credit.status === status).length;
  const tallies = [
    [count('recorded'), dryRun ? 'to record' : 'recorded'],
    [count('waiting'), 'to review'],
    [count('returned'), 'sent back by a bank'],
    [credits.filter(({ isNew }) => !isNew).length, 'seen before'],
  ] as const;
  const parts = tallies
    .filter(([number]) => number > 0)
    .map(([number, what]) => `${figure(number)} ${what}`);
  return [counted(credits.length, 'credit'), parts.join(', ')].filter(Boolean).join(': ');
}
