import { z } from 'zod';
import { currencyField, dateField } from '../fields';

/** Days in UTC on which lines were entered, both included. */
export const periodSchema = z
  .object({ from: dateField.optional(), to: dateField.optional() })
  .refine(({ from = '', to }) => !to || from <= to, {
    path: ['to'],
    error: 'The last day is before the first',
  });
export type Period = z.infer<typeof periodSchema>;

/** Currencies are never added together, so there is one of these for each. */
export const figuresSchema = z.object({
  currency: currencyField,
  /** In the period. Cash is less refunds, and includes fees and extras. */
  received: z.object({
    cash: z.number(),
    voucher: z.number(),
    opening: z.number(),
    test: z.number(),
  }),
  /** Today, on bookings that are going ahead. It includes what is late. */
  outstanding: z.number(),
  late: z.number(),
  lateBookings: z.int(),
  /** What is not late yet, by `YYYY-MM`. */
  fallsDue: z.array(z.object({ month: z.string(), amount: z.number() })),
});
export type Figures = z.infer<typeof figuresSchema>;
