import {
  bankTransferToWire,
  getBankTransferCall,
  paymentQrCodeCall,
  sendBankDetailsCall,
} from '@gangway/shared/contract';
import { serve } from '../../foundation/http/serve';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { LOOKUP_LIMIT, PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import type { Context } from '../../workflows/context';
import { drawQrCode } from '../../workflows/bank-transfers/draw-qr-code';
import { findBankTransfer } from '../../workflows/bank-transfers/find-bank-transfer';
import { sendBankDetails } from '../../workflows/bank-transfers/send-bank-details';
import { languageOf } from '../../foundation/http/language';

export function bankRoutes(api: Api, context: Context): void {
  const { db } = context;

  serve(api, getBankTransferCall, { rateLimit: LOOKUP_LIMIT }, async (request) => ({
    data: bankTransferToWire(
      await findBankTransfer(db, request.params.reference, languageOf(request)),
    ),
  }));

  serve(api, paymentQrCodeCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ params }, reply) => {
    const image = await drawQrCode(db, params.id);
    return reply.type('image/svg+xml').send(image);
  });

  serve(api, sendBankDetailsCall, async (request) => {
    await sendBankDetails(context, guestOf(request), request.body);
    return { result: 1, success: true } as const;
  });
}
