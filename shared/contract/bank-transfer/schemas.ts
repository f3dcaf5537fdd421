import { z } from 'zod';
import { idField } from '../fields';
import { productSchema } from '../brands/schemas';
import { bankOptionSchema } from '../bookings/summary-schemas';

/** Needs no sign-in, so it holds no name and no amount. */
export const bankTransferSchema = z.object({
  reference: z.string(),
  /** Whom to ask before sending anything. There are then no accounts. */
  askFirst: z.string().optional(),
  product: productSchema
    .pick({ abbr: true, name: true, colour: true, logo: true, background: true })
    .extend({ bankTransferOptions: z.array(bankOptionSchema) }),
});

export const bankNotificationSchema = z.object({ bankInfoId: idField, bookingId: idField });

export type WireBankTransfer = z.infer<typeof bankTransferSchema>;
export type BankNotification = z.infer<typeof bankNotificationSchema>;
