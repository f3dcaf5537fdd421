import { z } from 'zod';
import { flagField } from '../fields';

/** The wire calls a brand a product. */
export const productSchema = z.object({
  id: z.int(),
  abbr: z.string(),
  name: z.string(),
  product_label: z.string(),
  fleet_label: z.string(),
  guide_label: z.string().nullable(),
  email: z.string(),
  tc_link: z.string().nullable(),
  advice_link: z.string().nullable(),
  time_zone: z.string(),
  pay_period: z.int(),
  extras_close_days: z.int(),
  colour: z.string(),
  logo: z.string().nullable(),
  background: z.string().nullable(),
  /** A fraction: 0.02 is 2%. */
  cc_fee: z.number(),
  cc_fee_exempt_countries: z.array(z.string()),
  guestNotes: z.array(z.object({ description: z.string(), is_showed: z.literal(1) })),
  show_question: flagField,
  question_description: z.string().nullable(),
  questions: z.array(
    z.object({
      id: z.string(),
      question: z.string(),
      question_options: z.array(z.object({ code: z.string(), option: z.string() })),
    }),
  ),
});

export type WireProduct = z.infer<typeof productSchema>;

export const brandContactSchema = z.object({ name: z.string(), email: z.string() });

export const brandHintsSchema = z.object({
  reference: z
    .string()
    .max(100)
    .regex(/^[^\0]*$/)
    .optional(),
  abbr: z
    .string()
    .max(100)
    .regex(/^[^\0]*$/)
    .optional(),
});
