import {
  dataSchema,
  idempotencyHeaderSchema,
  paymentRecordSchema,
  paymentRecordToWire,
  receivedPaymentSchema,
  referenceSchema,
  refundRequestSchema,
  refundSchema,
  type WireRefund,
} from '@gangway/shared/contract';
import { asc, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { hasReference } from '../../records/trips/find-bookings';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { paymentHistory } from '../../records/ledger/payments';
import { ledgerEntries } from '../../records/ledger/tables';
import type { Context } from '../../workflows/context';
import { officeCallOf } from '../../workflows/ledger/office-call';
import { receivePayment } from '../../workflows/ledger/receive-payment';
import { refundPayment } from '../../workflows/refunds/refund-payment';
import { refundToWire } from '../../records/payments/refund-to-wire';
import { refunds } from '../../records/payments/tables';

const config = { allow: ['admin'] } as const;

async function listRefunds(db: Database, filter: SQL): Promise<WireRefund[]> {
  const rows = await db
    .select({ refund: refunds, currency: ledgerEntries.currency })
    .from(refunds)
    .innerJoin(ledgerEntries, eq(ledgerEntries.id, refunds.paymentId))
    .where(filter)
    .orderBy(asc(refunds.createdAt));
  return rows.map(({ refund, currency }) => refundToWire(refund, currency));
}

export function officePaymentRoutes(api: Api, context: Context): void {
  const { db } = context;

  async function bookingIdOf(reference: string) {
    const booking = await db.query.bookings.findFirst({ where: hasReference(reference) });
    if (!booking) throw notFound('There is no booking with that reference.');
    return booking.id;
  }

  api.get(
    '/v2/office/bookings/:reference/payments',
    {
      config,
      schema: {
        summary: "A booking's ledger",
        params: referenceSchema,
        response: { 200: dataSchema(z.array(paymentRecordSchema)) },
      },
    },
    async ({ params }) => {
      const history = await paymentHistory(db, await bookingIdOf(params.reference));
      return { data: history.map(paymentRecordToWire) };
    },
  );

  api.post(
    '/v2/office/bookings/:reference/payments',
    {
      config,
      schema: {
        summary: 'Record money received, such as a bank transfer',
        params: referenceSchema,
        headers: idempotencyHeaderSchema,
        body: receivedPaymentSchema,
        response: { 200: dataSchema(paymentRecordSchema) },
      },
    },
    async (request) => {
      const payment = await receivePayment(context, officeCallOf(request), request.body);
      return { data: paymentRecordToWire(payment) };
    },
  );

  api.get(
    '/v2/office/bookings/:reference/refunds',
    {
      config,
      schema: {
        summary: "A booking's refunds, pending and failed ones included",
        params: referenceSchema,
        response: { 200: dataSchema(z.array(refundSchema)) },
      },
    },
    async ({ params }) => ({
      data: await listRefunds(db, eq(refunds.bookingId, await bookingIdOf(params.reference))),
    }),
  );

  api.post(
    '/v2/office/bookings/:reference/refunds',
    {
      config,
      schema: {
        summary: 'Refund a payment, in full or in part; needs an Idempotency-Key',
        params: referenceSchema,
        headers: idempotencyHeaderSchema,
        body: refundRequestSchema,
        response: { 200: dataSchema(refundSchema) },
      },
    },
    async (request) => {
      const id = await refundPayment(context, officeCallOf(request), request.body);
      return { data: theRow(await listRefunds(db, eq(refunds.id, id))) };
    },
  );
}
