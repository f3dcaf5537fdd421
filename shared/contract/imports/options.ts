// Apart from the schemas, so that a browser can have these without zod.

/** Asking for this type gets a line of JSON for each step of progress, then one with the answer. */
export const PROGRESS_CONTENT_TYPE = 'application/x-ndjson';

export const REQUIRED_IMPORT_COLUMNS = [
  'reference',
  'brand',
  'route',
  'start_date',
  'trip_duration',
  'first_name',
  'last_name',
  'email',
  'passengers',
  'currency',
  'total_cost',
] as const;

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** How an error about the order of day and month names the command's flag, which a page leaves out. */
export const dateOrderAdvice = {
  missing: ' Say which with --date-order dmy or --date-order mdy.',
  given: (order: DateOrder): string => ` (--date-order ${order})`,
};

/** Who wins where the file and the office have each changed the same thing. */
export const SIDES = ['file', 'office'] as const;
export type Side = (typeof SIDES)[number];

/** How an error that only the file's side of a conflict has names the flag, which a page leaves out. */
export const CONFLICT_ADVICE = ' Or keep what the office has, with --on-conflict office.';

/** Of each in a report: rows, conflicts and warnings. */
export const LISTED_IN_REPORT = 100;

/** How `except` names a conflict. */
export function conflictKey({ row, field }: { row: number; field: string }): string {
  return `${row}:${field}`;
}

/** The `errorCode` when an import would no longer do what its preview showed. */
export const PLAN_OUTDATED = 'PLAN_OUTDATED';
