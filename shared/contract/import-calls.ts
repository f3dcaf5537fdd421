// Apart from the schemas, so that a browser can have these without zod.

export const importPaths = {
  bookings: '/v2/office/imports/bookings',
  catalogue: '/v2/office/imports/catalogue',
} as const;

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
