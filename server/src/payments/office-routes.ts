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
import { hasReference } from '../bookings/find-bookings';
import type { Database } from '../db/database';
import { theRow } from '../db/the-row';
import type { Api } from '../http/api';
import { notFound } from '../http/refusal';
import { paymentHistory } from '../ledger/payments';
import { ledgerEntries } from '../ledger/tables';
import type { Portal } from '../portal';
import { officeCallOf } from './office-call';
import { receivePayment } from './receive-payment';
import { refundPayment } from './refund-payment';
import { refundToWire } from './refund-to-wire';
import { refunds } from './tables';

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

export function officePaymentRoutes(api: Api, portal: Portal): void {
  const { db } = portal;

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
      const payment = await receivePayment(portal, officeCallOf(request), request.body);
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
      const id = await refundPayment(portal, officeCallOf(request), request.body);
      return { data: theRow(await listRefunds(db, eq(refunds.id, id))) };
    },
  );
}
