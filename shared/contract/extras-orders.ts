import { z } from 'zod';
import { idField, textField } from './fields';
import { messages } from './messages';
import { amountField } from './payments';

// A blank name passes here, so that it is refused in the catalogue's own words.
const nameField = textField.nullish();

export const extraOrderSchema = z.object({
  bookingId: idField,
  serviceDateId: idField,
  /** The price that the guest saw, without any card fee. */
  totalAmount: amountField,
  people: z
    .array(z.object({ firstName: nameField, lastName: nameField, passengerId: idField.nullish() }))
    .max(1000),
});

export const seatNamesSchema = z.object({
  guests: z
    .array(z.object({ id: idField, name: nameField, last_name: nameField }))
    .min(1, messages.fillGuestNames)
    .max(1000),
});

export type WireExtraOrder = z.infer<typeof extraOrderSchema>;
export type WireSeatNames = z.infer<typeof seatNamesSchema>;
