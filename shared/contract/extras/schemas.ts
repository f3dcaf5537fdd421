import { z } from 'zod';
import { flagField, idField, textField } from '../fields';
import { messages } from '../messages';
import { amountField } from '../payments/schemas';

// A blank name passes here, so that it is refused in the catalogue's own words.
const nameField = textField.nullish();

export const extraOrderSchema = z.object({
  bookingId: idField,
  serviceDateId: idField,
  /** The price that the guest saw, without any card fee. */
  totalAmount: amountField,
  people: z
    .array(
      z.object({
        firstName: nameField,
        lastName: nameField,
        passengerId: idField.nullish(),
        singleName: z.boolean().optional(),
      }),
    )
    .max(1000),
  /**
   * The seats in these people's names that the buyer knows of, and is buying more in spite of.
   * Nothing is charged once they have any other. Without this field, that is not checked.
   */
  knownSeatIds: z.array(idField).max(1000).optional(),
});

export const seatNamesSchema = z.object({
  guests: z
    .array(
      z.object({
        id: idField,
        name: nameField,
        last_name: nameField,
        single_name: flagField.optional(),
        /** The name that the editor last saw. Nothing is saved if the seat has another by now. */
        based_on: z.object({ name: textField, last_name: textField }).optional(),
      }),
    )
    .min(1, { error: () => messages.fillGuestNames })
    .max(1000),
});

export type WireExtraOrder = z.infer<typeof extraOrderSchema>;
export type WireSeatNames = z.infer<typeof seatNamesSchema>;
