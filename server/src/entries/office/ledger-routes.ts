import {
  dataSchema,
  doneSchema,
  idempotencyHeaderSchema,
  ledgerSchema,
  newVoucherSchema,
  paymentRecordSchema,
  paymentRecordToWire,
  referenceSchema,
  reversalRequestSchema,
  voucherRequestSchema,
  voucherSchema,
  voucherWithdrawalSchema,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { officeCallOf } from '../../workflows/ledger/office-call';
import type { Context } from '../../workflows/context';
import { applyVoucher } from '../../workflows/ledger/apply-voucher';
import { describeLedger } from '../../workflows/ledger/describe-ledger';
import { issueVoucher } from '../../workflows/ledger/issue-voucher';
import { reverseLine } from '../../workflows/ledger/reverse-line';
import { withdrawVoucher } from '../../workflows/ledger/withdraw-voucher';

const config = { allow: ['admin'] } as const;

const writesALine = {
  params: referenceSchema,
  headers: idempotencyHeaderSchema,
  response: { 200: dataSchema(paymentRecordSchema) },
};

export function ledgerRoutes(api: Api, context: Context): void {
  api.get(
    '/v2/office/bookings/:reference/ledger',
    {
      config,
      schema: {
        summary: "A booking's balance and ledger, with its refunds, disputes and vouchers",
        params: referenceSchema,
        response: { 200: dataSchema(ledgerSchema) },
      },
    },
    async ({ params }) => ({ data: await describeLedger(context, params.reference) }),
  );

  api.post(
    '/v2/office/bookings/:reference/issued-vouchers',
    {
      config,
      schema: {
        summary: "Issue a voucher to this booking's lead",
        params: referenceSchema,
        headers: idempotencyHeaderSchema,
        body: newVoucherSchema,
        response: { 200: dataSchema(voucherSchema) },
      },
    },
    async (request) => ({ data: await issueVoucher(context, officeCallOf(request), request.body) }),
  );

  api.post(
    '/v2/office/bookings/:reference/withdrawn-vouchers',
    {
      config,
      schema: {
        summary: "Take back one of this booking's vouchers that has not been applied",
        params: referenceSchema,
        body: voucherWithdrawalSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await withdrawVoucher(context, officeCallOf(request), request.body.voucherId);
      return { result: 1 } as const;
    },
  );

  api.post(
    '/v2/office/bookings/:reference/vouchers',
    {
      config,
      schema: {
        summary: "Apply one of the lead's vouchers to this booking",
        ...writesALine,
        body: voucherRequestSchema,
      },
    },
    async (request) => ({
      data: paymentRecordToWire(await applyVoucher(context, officeCallOf(request), request.body)),
    }),
  );

  api.post(
    '/v2/office/bookings/:reference/reversals',
    {
      config,
      schema: {
        summary: 'Take back a ledger line that was entered by mistake',
        ...writesALine,
        body: reversalRequestSchema,
      },
    },
    async (request) => ({
      data: paymentRecordToWire(await reverseLine(context, officeCallOf(request), request.body)),
    }),
  );
}
