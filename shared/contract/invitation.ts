import { z } from 'zod';
import { emailField, idField, textField } from './fields';
import { messages } from './messages';

const nameField = textField.min(1, messages.required);

export const withdrawalSchema = z.object({
  bookingId: idField,
  passengerId: idField,
  clearDetails: z
    .boolean()
    .optional()
    .describe('Agrees that a guest who has accepted the place loses it, with their details'),
});

export const invitationRequestSchema = withdrawalSchema.extend({
  templateSlug: z.literal('passenger-booking-link-pop'),
  email: emailField,
  fname: nameField,
  lname: nameField,
});

export type Withdrawal = z.infer<typeof withdrawalSchema>;
export type WireInvitation = z.infer<typeof invitationRequestSchema>;
