import { z } from 'zod';
import { failureSchema } from './answers';
import { DATE_ORDERS } from './import-calls';

export const catalogueImportQuerySchema = z.strictObject({ dryRun: z.stringbool().optional() });

export const bookingImportQuerySchema = catalogueImportQuerySchema.extend({
  noMail: z.stringbool().optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** Any WHATWG label. It says how to read a text file, and means nothing for a workbook. */
  encoding: z.string().max(40).optional(),
});

export interface ImportProgress {
  phase: 'reading' | 'checking' | 'writing';
  rows: number;
  /** Unknown while the file is being read. */
  total: number | null;
}

const previewRowSchema = z.object({
  row: z.int(),
  action: z.enum(['create', 'update', 'unchanged']),
  /** The columns that an update applies. */
  changed: z.array(z.string()),
  /** The cells as they were understood, by column. */
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
});
export type PreviewRow = z.infer<typeof previewRowSchema>;

const encodingNoticeSchema = z.object({
  /** As the WHATWG names it, such as `windows-1252`. */
  name: z.string(),
  /** Up to 40 names as they were read, chosen so that each shows another character. */
  accentedNames: z.array(z.string()),
});
export type EncodingNotice = z.infer<typeof encodingNoticeSchema>;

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
