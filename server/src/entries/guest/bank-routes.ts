import {
  bankNotificationSchema,
  bankTransferSchema,
  bankTransferToWire,
  dataSchema,
  doneSchema,
  idField,
  referenceSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import type { Context } from '../../workflows/context';
import { drawQrCode } from '../../workflows/bank-transfers/draw-qr-code';
import { findBankTransfer } from '../../workflows/bank-transfers/find-bank-transfer';
import { sendBankDetails } from '../../workflows/bank-transfers/send-bank-details';

/** Tighter than for signing in, because the answer tells which references exist. */
const LOOKUP_LIMIT = { ...PER_ADDRESS_LIMIT, max: 120 };

export function bankRoutes(api: Api, context: Context): void {
  const { db } = context;

  api.get(
    '/v2/gv/bank-transfer/:reference',
    {
      config: { allow: 'anyone', rateLimit: LOOKUP_LIMIT },
      schema: {
        summary: "The brand and bank accounts for paying a booking, without the booking's details",
        params: referenceSchema,
        response: { 200: dataSchema(bankTransferSchema) },
      },
    },
    async ({ params }) => ({
      data: bankTransferToWire(await findBankTransfer(db, params.reference)),
    }),
  );

  api.get(
    '/payment-qr-codes/:id',
    {
      config: { allow: 'anyone', rateLimit: PER_ADDRESS_LIMIT },
      schema: {
        summary: "A transfer provider's payment link, as a QR code in SVG",
        params: z.object({ id: idField }),
      },
    },
    async ({ params }, reply) => {
      const image = await drawQrCode(db, params.id);
      return reply.type('image/svg+xml').send(image);
    },
  );

  api.post(
    '/v2/gv/bank-notification',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: "Mail one of the brand's bank accounts to the caller",
        body: bankNotificationSchema,
        response: { 200: doneSchema.extend({ success: z.literal(true) }) },
      },
    },
    async (request) => {
      await sendBankDetails(context, guestOf(request), request.body);
      return { result: 1, success: true } as const;
    },
  );
}
