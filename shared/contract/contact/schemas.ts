import { z } from 'zod';
import { MAX_TEXT_LENGTH, normaliseLines } from '../../domain';
import { idField } from '../fields';
import { messages } from '../messages';

export const contactSchema = z.object({
  bookingId: idField,
  message: z
    .string()
    .overwrite(normaliseLines)
    .min(1, { error: () => messages.writeYourMessage })
    .max(MAX_TEXT_LENGTH, { error: () => messages.tooLong(MAX_TEXT_LENGTH) }),
});
