import { z } from 'zod';
import { productSchema } from '../brands/schemas';
import { currencyField, flagField, idField, textField } from '../fields';
import { passengerSchema } from '../passengers/schemas';
import { cardPaymentSchema } from '../payments/schemas';
import { splitsSchema } from '../prices/schemas';
import { sailingNoticeSchema } from '../sailings/schemas';

const date = z.string().meta({ format: 'date' });
const optionalText = z.string().nullable();

export const bookingSchema = z.object({
  id: z.int(),
  reference: z.string(),
  first_name: z.string(),
  last_name: z.string(),

  date_string: date,
  start_time: optionalText,
  finishDate: date,
  end_time: optionalText,
  start_location: optionalText,
  end_location: optionalText,
  boat_schedule: z.object({
    id: z.int(),
    trip_duration: z.int(),
    boat: optionalText,
    notices: z.array(sailingNoticeSchema).optional(),
    product: productSchema,
    product_route: z.object({
      id: z.int(),
      full_name: z.string(),
      country: z.object({ name: z.string() }),
      predeparture_doc: optionalText,
      /** Null where it is the brand's. */
      time_zone: optionalText.optional(),
      picture: optionalText.optional(),
      meeting_point: optionalText.optional(),
      map_link: optionalText.optional(),
      base_phone: optionalText.optional(),
      notes: z.array(z.string()).optional(),
      days: z.array(z.object({ day: z.int(), title: z.string(), text: z.string() })).optional(),
    }),
  }),
  product_class: z.object({ name: z.string() }).nullable(),

  currency: currencyField,
  currency_code: currencyField,
  currency_symbol: z.string(),
  total_cost: z.number(),
  total_payment_calculed: z.number(),
  /** Below zero when the booking is overpaid. */
  amountRemaining: z.number(),
  paid_by_viewer: z.number(),
  pending_by_others: z.number(),
  checking_payment: z.boolean(),
  card_payments: z.array(cardPaymentSchema).optional(),
  deposit_min: z.number(),
  deposit_due: date,
  due_date: date,
  ...splitsSchema.shape,
  pay_period: z.int(),
  payment_status: z.int(),
  zero_fee: flagField,
  /** The sum of `vouchers`, less those that have expired unless all have. */
  total_voucher: z.number(),
  expire_voucher_date: date.nullable(),
  vouchers: z.array(z.object({ amount: z.number(), expires: date.nullable() })).optional(),

  is_on_hold: flagField,
  is_cancelled: flagField,
  suspended: flagField,
  hide_extras: flagField,
  friends_booking: flagField,
  friends_booking_reference: z.string(),
  question_answers: z.record(z.string(), z.string()).nullable(),

  passengers: z.int(),
  booking_passengers: z.array(passengerSchema),
  isGroupLeader: z.boolean(),
  isGuestsDetailsCompleted: z.boolean(),
});

export type WireBooking = z.infer<typeof bookingSchema>;

export const friendsSchema = z.object({
  bookingId: idField,
  friends_booking: flagField.optional(),
  friends_booking_reference: textField.nullish(),
  /** The names that the sender has seen or sent. If others are stored by now, nothing is saved. */
  replaces: z.array(textField).max(20, 'must have at most 20 items').optional(),
});

export type WireFriends = z.infer<typeof friendsSchema>;
