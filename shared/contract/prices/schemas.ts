import { z } from 'zod';
import { MAX_INSTALMENTS, MAX_PLACES } from '../../domain';
import { dateField, idField, textField } from '../fields';
import { messages } from '../messages';
import { amountField } from '../payments/schemas';

/** How a booking's total is made up, shared out and spread over time. */
export const splitsSchema = z.object({
  priceLines: z
    .array(
      z.object({
        id: z.string(),
        label: z.string(),
        amount: z.number(),
        passengerId: z.int().nullable(),
      }),
    )
    .optional(),
  shares: z
    .array(z.object({ passengerId: z.int(), amount: z.number(), paid: z.number() }))
    .optional(),
  /** What follows the deposit. Left out unless it is split. */
  instalments: z
    .array(z.object({ due: z.string().meta({ format: 'date' }), amount: z.number() }))
    .optional(),
});
export type WireSplits = z.infer<typeof splitsSchema>;

export const newPriceLineSchema = z.strictObject({
  /** Guests see it. */
  label: textField.min(1, messages.required).max(80, messages.tooLong(80)),
  amount: amountField.describe('Below zero for a discount'),
  passengerId: idField.nullish(),
});
export type NewPriceLine = z.infer<typeof newPriceLineSchema>;

export const priceLineRemovalSchema = z.object({ id: z.string().max(100) });

export const newSharesSchema = z.strictObject({
  shares: z
    .array(z.object({ passengerId: idField, amount: amountField }))
    .max(MAX_PLACES)
    .nullable()
    .describe('One for each passenger, adding up to the total. Null makes them equal.'),
  replaces: z
    .array(z.number())
    .max(MAX_PLACES)
    .optional()
    .describe('The amounts that the sender saw. If they are others by now, nothing is saved.'),
});
export type NewShares = z.infer<typeof newSharesSchema>;

export const newInstalmentsSchema = z.strictObject({
  instalments: z
    .array(z.object({ due: dateField, amount: amountField }))
    .min(1)
    .max(MAX_INSTALMENTS, `There can be at most ${MAX_INSTALMENTS} instalments`)
    .describe(
      'They add up to the total less the deposit. The last sets the day that the balance is due.',
    ),
  askFirst: z.boolean().optional().describe('Refuses a change that has warnings, and gives them'),
});
export type NewInstalments = z.infer<typeof newInstalmentsSchema>;
