import { z } from 'zod';
import { brandLookSchema } from '../accounts/schemas';
import { bankOptionSchema } from '../bookings/summary-schemas';
import { currencyField, emailField, idField, textField } from '../fields';
import { messages } from '../messages';
import { amountField } from '../payments/schemas';
import { PAY_LINK_STATES } from './states';

export const newPayLinkSchema = z.object({
  amount: amountField,
  passengerId: idField
    .optional()
    .describe(
      "Whose share it counts for. A guest's own, or for the office the lead's, unless given.",
    ),
});
export type NewPayLink = z.infer<typeof newPayLinkSchema>;

export const payLinkSchema = z.object({
  id: z.int(),
  url: z.string(),
  amount: z.number(),
  /** Of the passenger whose share it counts for. */
  name: z.string(),
  state: z.enum(PAY_LINK_STATES),
  expires: z.string().meta({ format: 'date' }),
  paidBy: z.string().nullable(),
});
export type WirePayLink = z.infer<typeof payLinkSchema>;

/** In a body, which no log holds. */
export const payLinkCodeSchema = z.object({
  code: z.string().regex(/^[\w-]{1,100}$/, 'This is not a pay link'),
});

export const linkPayerSchema = payLinkCodeSchema.extend({
  name: textField
    .min(1, { error: () => messages.required })
    .max(100, { error: () => messages.tooLong(100) }),
  email: emailField,
});
export type LinkPayer = z.infer<typeof linkPayerSchema>;

/** All that the holder of a link may see. */
export const payLinkViewSchema = z.object({
  state: z.enum(PAY_LINK_STATES),
  /** While it is being paid: the card is waiting for its holder, who may start again. */
  awaitsCardholder: z.boolean(),
  brand: brandLookSchema,
  brandEmail: z.string(),
  route: z.object({ name: z.string(), country: z.string() }),
  startDate: z.string().meta({ format: 'date' }),
  reference: z.string(),
  firstName: z.string().nullable(),
  amount: z.number(),
  currency: currencyField,
  acceptsCards: z.boolean(),
  cardFee: z
    .object({ basisPoints: z.int(), exemptCountries: z.array(z.string()).readonly() })
    .nullable(),
  /** None unless it is open. */
  bankOptions: z.array(bankOptionSchema),
});
export type PayLinkView = z.infer<typeof payLinkViewSchema>;
