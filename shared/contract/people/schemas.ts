import { z } from 'zod';
import { emailField, idField } from '../fields';
import { messages } from '../messages';

/** In a body, which no log holds. Someone with no email, such as a child, is named by their place. */
export const personSchema = z.union(
  [z.strictObject({ email: emailField }), z.strictObject({ passengerId: idField })],
  messages.invalidEmail,
);
export type PersonQuery = z.infer<typeof personSchema>;

export const foundPersonSchema = z.object({
  name: z.string(),
  email: z.string().nullable(),
  trips: z.array(
    z.object({
      reference: z.string(),
      route: z.string(),
      startDate: z.string(),
      isLead: z.boolean(),
    }),
  ),
  /** What speaks against erasing them now. */
  warnings: z.array(z.string()),
});
export type FoundPerson = z.infer<typeof foundPersonSchema>;

export const personalDataSchema = z.record(z.string(), z.unknown());

export const erasureSchema = z.strictObject({
  person: personSchema,
  despiteWarnings: z
    .boolean()
    .optional()
    .describe('Without it, someone whose trip is not over is not erased'),
});
