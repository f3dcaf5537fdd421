import { z } from 'zod';
import { idField } from '../fields';
import { invitationRequestSchema } from '../invitations/schemas';
import { officeMailSchema } from './office-schemas';

const ticketRequestSchema = z.object({
  templateSlug: z.literal('extra-services-confirmation'),
  bookingId: idField,
  serviceId: idField,
});

/** The slug says which mail is wanted, and so which other fields go with it. */
export const notificationRequestSchema = z.discriminatedUnion('templateSlug', [
  ticketRequestSchema,
  invitationRequestSchema,
]);

export type NotificationRequest = z.infer<typeof notificationRequestSchema>;

/** What a guest or an admin may ask for. */
export const mailRequestSchema = z.discriminatedUnion('templateSlug', [
  ...notificationRequestSchema.options,
  ...officeMailSchema.options,
]);
