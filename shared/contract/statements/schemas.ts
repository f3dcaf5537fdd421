import { z } from 'zod';
import { currencyField, idField, textField } from '../fields';
import { DATE_ORDERS } from '../imports/options';
import { amountField } from '../payments/schemas';
import { failureSchema } from '../responses';
import { CREDIT_STATUSES, MAX_CREDIT_PARTS } from './options';

const column = z.int().min(0).max(200);
const day = z.string().meta({ format: 'date' });

/** Which column of a bank's sheet holds what, counted from 0. */
export const statementColumnsSchema = z.strictObject({
  date: column,
  /** Money in. Money out is below zero, or in another column, or marked by `direction`. */
  amount: column,
  direction: column.optional(),
  text: z.array(column).min(1, 'Choose the columns that may hold a reference').max(10),
  sender: column.optional(),
  status: column.optional(),
  /** The bank's own, which tells equal transfers in different files apart. */
  id: column.optional(),
  /** A column, or the currency of every line. */
  currency: z.union([column, currencyField]),
  dateOrder: z.enum(DATE_ORDERS).optional(),
});
export type StatementColumns = z.infer<typeof statementColumnsSchema>;

function fromJson(text: string, context: z.RefinementCtx): unknown {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('must be JSON');
    return z.NEVER;
  }
}

export const statementQuerySchema = z.strictObject({
  dryRun: z.stringbool().optional(),
  encoding: z.string().max(40).optional(),
  columns: z
    .string()
    .max(500)
    .transform(fromJson)
    .pipe(statementColumnsSchema)
    .optional()
    .describe('For CSV and XLSX, as JSON. It is remembered for files with the same headings.'),
});

/** The top of a sheet, from which a clerk maps its columns. */
const sheetSampleSchema = z.object({
  headings: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  guess: statementColumnsSchema.partial(),
});
export type SheetSample = z.infer<typeof sheetSampleSchema>;

export const statementFailureSchema = failureSchema.extend({ sheet: sheetSampleSchema.optional() });
export type StatementFailure = z.infer<typeof statementFailureSchema>;

export const statementReportSchema = z.object({
  dryRun: z.boolean(),
  /** Every booked credit, batches split. */
  credits: z.array(
    z.object({
      date: day,
      amount: z.number(),
      currency: currencyField,
      text: z.string(),
      sender: z.string(),
      /** Null unless the match is sure. */
      reference: z.string().nullable(),
      status: z.enum(CREDIT_STATUSES),
      /** False if an earlier statement had it. */
      isNew: z.boolean(),
    }),
  ),
  warnings: z.array(z.string()),
  /** For CSV and XLSX, with the columns that were used as its guess. */
  sheet: sheetSampleSchema.optional(),
});
export type StatementReport = z.infer<typeof statementReportSchema>;

const suggestionSchema = z.object({
  reference: z.string(),
  name: z.string(),
  currency: currencyField,
  remaining: z.number(),
  why: z.string(),
  /** A ledger line that may be this very money. */
  twin: z.object({ lineId: z.int(), description: z.string() }).nullable(),
});
export type CreditSuggestion = z.infer<typeof suggestionSchema>;

const creditSchema = z.object({
  id: z.int(),
  /** Rises with each decision, so that two clerks cannot both decide. */
  version: z.int(),
  date: day,
  amount: z.number(),
  currency: currencyField,
  sender: z.string(),
  text: z.string(),
  status: z.enum(CREDIT_STATUSES),
  /** Why it was no sure match. */
  doubt: z.string().nullable(),
  decidedBy: z.string().nullable(),
  parts: z.array(
    z.object({
      reference: z.string(),
      amount: z.number(),
      currency: currencyField,
      wasThere: z.boolean(),
    }),
  ),
  suggestions: z.array(suggestionSchema),
});
export type WireCredit = z.infer<typeof creditSchema>;

export const creditsQuerySchema = z.object({
  done: z
    .stringbool()
    .default(false)
    .describe('1 for those that have been dealt with, the latest first'),
  after: idField.optional().describe('The `next` of the page before'),
});
export type CreditsQuery = z.output<typeof creditsQuerySchema>;

export const creditListSchema = z.object({
  waiting: z.int(),
  credits: z.array(creditSchema),
  next: z.string().nullable(),
});
export type CreditList = z.infer<typeof creditListSchema>;

const seen = z.strictObject({ version: z.int() });

export const creditDecisionSchema = z.discriminatedUnion('action', [
  seen.extend({
    action: z.literal('assign'),
    parts: z
      .array(
        z.strictObject({
          reference: textField,
          amount: amountField
            .optional()
            .describe("In the booking's currency. The whole transfer, unless given."),
        }),
      )
      .min(1)
      .max(MAX_CREDIT_PARTS),
    askFirst: z
      .boolean()
      .optional()
      .describe('Refuses a decision that has warnings, and gives them'),
  }),
  seen.extend({ action: z.literal('match'), lineId: idField }),
  seen.extend({ action: z.literal('ignore') }),
  seen.extend({ action: z.literal('undo') }),
]);
export type CreditDecision = z.infer<typeof creditDecisionSchema>;
