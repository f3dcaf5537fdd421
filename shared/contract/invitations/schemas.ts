import { z } from 'zod';
import { emailField, flagField, idField, textField } from '../fields';
import { messages } from '../messages';

export const withdrawalSchema = z.object({
  bookingId: idField,
  passengerId: idField,
  clearDetails: z
    .boolean()
    .optional()
    .describe('Agrees that a guest who has accepted the place loses it, with their details'),
  tenure: z.int().nonnegative().optional().describe('Refuses the call if the place has another'),
});

export const invitationRequestSchema = withdrawalSchema.extend({
  templateSlug: z.literal('passenger-booking-link-pop'),
  email: emailField,
  fname: textField.default('').describe('Empty only for someone with a single name'),
  lname: textField.min(1, { error: () => messages.required }),
  single_name: flagField.optional().describe("Without it, the place's own mark counts"),
  samePerson: z
    .boolean()
    .optional()
    .describe('Whether the details in the place are theirs. Without it, an unchanged name says so'),
  resendOnly: z
    .boolean()
    .optional()
    .describe('Changes nothing, and is refused unless this address has the open invitation'),
});

/** The office names the booking and the place in the call's path. */
export const guestRemovalSchema = withdrawalSchema.pick({ clearDetails: true, tenure: true });

export const officeInvitationSchema = guestRemovalSchema.extend({
  email: emailField,
  firstName: textField.default('').describe('Empty for a single name, which is `lastName`'),
  lastName: textField.min(1, { error: () => messages.required }),
  samePerson: invitationRequestSchema.shape.samePerson,
});

export type GuestRemoval = z.infer<typeof guestRemovalSchema>;
export type OfficeInvitation = z.infer<typeof officeInvitationSchema>;
export type Withdrawal = z.infer<typeof withdrawalSchema>;
export type WireInvitation = z.infer<typeof invitationRequestSchema>;
