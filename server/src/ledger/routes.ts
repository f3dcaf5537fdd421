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
import type { Api } from '../http/api';
import { officeCallOf } from '../payments/office-call';
import type { Portal } from '../portal';
import { applyVoucher } from './apply-voucher';
import { describeLedger } from './describe-ledger';
import { issueVoucher } from './issue-voucher';
import { reverseLine } from './reverse-line';
import { withdrawVoucher } from './withdraw-voucher';

const config = { allow: ['admin'] } as const;

const writesALine = {
  params: referenceSchema,
  headers: idempotencyHeaderSchema,
  response: { 200: dataSchema(paymentRecordSchema) },
};

export function ledgerRoutes(api: Api, portal: Portal): void {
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
    async ({ params }) => ({ data: await describeLedger(portal, params.reference) }),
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
    async (request) => ({ data: await issueVoucher(portal, officeCallOf(request), request.body) }),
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
      await withdrawVoucher(portal, officeCallOf(request), request.body.voucherId);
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
      data: paymentRecordToWire(await applyVoucher(portal, officeCallOf(request), request.body)),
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
      data: paymentRecordToWire(await reverseLine(portal, officeCallOf(request), request.body)),
    }),
  );
}
