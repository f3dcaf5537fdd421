import { z } from 'zod';
import { idField, textField } from '../fields';

const acceptedSchema = z.object({
  id: z.int(),
  termsId: z.int(),
  at: z.string(),
  typedName: z.string(),
});

const termsPlaceSchema = z.object({
  passengerId: z.int(),
  tenure: z.int(),
  name: z.string(),
  /** What the viewer can do for this place. With `link`, they can only pass one on. */
  way: z.enum(['self', 'guardian', 'link']).nullable(),
  /** Why nobody can accept for it yet, or who must. */
  note: z.string().nullable(),
  /** A link can be mailed to it. */
  hasEmail: z.boolean(),
  /** The ids of the terms that it has yet to accept. */
  owed: z.array(z.int()),
  /** Only for a place whose details the viewer may see, or that they answer for. */
  accepted: z.array(acceptedSchema),
});
export type TermsPlace = z.infer<typeof termsPlaceSchema>;

export const termsViewSchema = z.object({
  terms: z.array(
    z.object({ id: z.int(), title: z.string(), version: z.string(), text: z.string() }),
  ),
  places: z.array(termsPlaceSchema),
});
export type TermsView = z.infer<typeof termsViewSchema>;

export const signatureSchema = z.object({
  passengerId: idField,
  /** As the signer saw them. If either has changed, nothing is recorded. */
  tenure: z
    .int()
    .min(0)
    .max(2 ** 31 - 1),
  termsId: idField,
  /** The signer's own name, as they typed it. */
  name: textField,
});
export type Signature = z.infer<typeof signatureSchema>;

export const termsLinkRequestSchema = z.object({
  passengerId: idField,
  /** Mails it to the place's address, and does not give it to the caller. */
  byMail: z.boolean().optional(),
});
export const termsLinkSchema = z.object({ url: z.string().nullable() });
export const termsCodeSchema = z.object({ code: z.string().max(1000) });

export const acceptanceSchema = z.object({
  id: z.int(),
  title: z.string(),
  version: z.string(),
  passengerName: z.string(),
  /** Who accepted, and how they came to. */
  how: z.string(),
  at: z.string(),
  /** False once the place has changed hands, or a newer version has to be accepted. */
  stands: z.boolean(),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;
