import { z } from 'zod';
import { idField } from './fields';
import { invitationRequestSchema } from './invitation';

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
