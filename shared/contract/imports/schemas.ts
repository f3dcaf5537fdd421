import { z } from 'zod';
import { failureSchema } from '../responses';
import { DATE_ORDERS, LISTED_IN_REPORT, SIDES } from './options';

export const catalogueImportQuerySchema = z.strictObject({ dryRun: z.stringbool().optional() });

export const bookingImportQuerySchema = catalogueImportQuerySchema.extend({
  noMail: z.stringbool().optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** The file, unless this says otherwise. */
  onConflict: z.enum(SIDES).optional(),
  /** The conflicts that go to the other side. */
  except: z
    .string()
    .regex(
      new RegExp(`^\\d{1,7}:\\w{1,40}(,\\d{1,7}:\\w{1,40}){0,${LISTED_IN_REPORT - 1}}$`),
      `List up to ${LISTED_IN_REPORT} conflicts by row and field, as in 2:trip,7:total_cost`,
    )
    .optional(),
  /** A preview's `plan`. The import is refused if it would do anything else. */
  plan: z.string().max(64).optional(),
  /** Any WHATWG label. It says how to read a text file, and means nothing for a workbook. */
  encoding: z.string().max(40).optional(),
});

export interface ImportProgress {
  phase: 'reading' | 'checking' | 'writing';
  rows: number;
  /** Unknown while the file is being read. */
  total: number | null;
}

const cellsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));

const previewRowSchema = z.object({
  row: z.int(),
  action: z.enum(['create', 'update', 'unchanged']),
  /** The columns that an update applies. */
  changed: z.array(z.string()),
  /** The cells as they were understood, by column. */
  values: cellsSchema,
  /** The booking under the same columns, as it was and as it is saved. A new one has no `before`. */
  before: cellsSchema.optional(),
  after: cellsSchema.optional(),
  /** Where those two differ, in words. */
  changes: z
    .array(
      z.object({ field: z.string(), label: z.string(), before: z.string(), after: z.string() }),
    )
    .optional(),
});
export type PreviewRow = z.infer<typeof previewRowSchema>;

const encodingNoticeSchema = z.object({
  /** As the WHATWG names it, such as `windows-1252`. */
  name: z.string(),
  /** Up to 40 names as they were read, chosen so that each shows another character. */
  accentedNames: z.array(z.string()),
});
export type EncodingNotice = z.infer<typeof encodingNoticeSchema>;

const conflictSchema = z.object({
  row: z.int(),
  reference: z.string(),
  /** A column, or `trip` for route, date, duration and boat together. */
  field: z.string(),
  label: z.string(),
  /** Each side's value, in words. */
  office: z.string(),
  file: z.string(),
  winner: z.enum(SIDES),
});
export type ImportConflict = z.infer<typeof conflictSchema>;

const warningSchema = z.object({
  row: z.int(),
  reference: z.string(),
  column: z.string(),
  cause: z.string(),
});
export type ImportWarning = z.infer<typeof warningSchema>;

export const bookingImportReportSchema = z.object({
  dryRun: z.boolean(),
  rows: z.int(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  newDepartures: z.int(),
  /** In a dry run, how many would be queued. */
  mails: z.int(),
  /** Rows whose `first_name` is empty. Many at once suggest a column that was lost. */
  singleNames: z.int().optional(),
  /** How the file was read, if it is not Unicode. */
  encoding: encodingNoticeSchema.optional(),
  ignoredColumns: z.array(z.string()),
  ignoredSheets: z.array(z.string()),
  /** The references of cancelled bookings whose rows hold changes that are left out. */
  ignoredCancelled: z.array(z.string()),
  /** Up to 100 rows, in the file's order. Those that change nothing are the first to be left out. */
  preview: z.array(previewRowSchema),
  /** The first 100 things that the file and the office have both changed, and how many more there are. */
  conflicts: z.array(conflictSchema).optional(),
  moreConflicts: z.int().optional(),
  /** The first 100 values that are saved though they look like slips, and how many more there are. */
  warnings: z.array(warningSchema).optional(),
  moreWarnings: z.int().optional(),
  /** Names what this import does, for the `plan` of the call that confirms it. */
  plan: z.string().optional(),
});
export type BookingImportReport = z.infer<typeof bookingImportReportSchema>;

const rowErrorSchema = z.object({
  /** As a spreadsheet numbers it. */
  row: z.int(),
  /** Null when the fault is the whole row's. */
  column: z.string().nullable(),
  cause: z.string(),
});
export type RowError = z.infer<typeof rowErrorSchema>;

export const importFailureSchema = failureSchema.extend({
  errors: z.array(rowErrorSchema).optional(),
  /** How many errors there are besides those listed. */
  moreErrors: z.int().optional(),
  /** How the file was read, if it is not Unicode: that may be the cause of the errors. */
  encoding: encodingNoticeSchema.optional(),
});
export type ImportFailure = z.infer<typeof importFailureSchema>;

export const importFileSchema = z
  .custom<Uint8Array>((body) => body instanceof Uint8Array, 'Send the file as the body.')
  .meta({ type: 'string', format: 'binary' });
