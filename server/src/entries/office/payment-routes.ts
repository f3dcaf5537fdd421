import {
  listLedgerLinesCall,
  listRefundsCall,
  paymentRecordToWire,
  receivePaymentCall,
  refundPaymentCall,
} from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { serve } from '../../foundation/http/serve';
import { hasReference } from '../../records/bookings/filters';
import { listRefunds } from '../../records/payments/refunds';
import { theRow } from '../../foundation/database/the-row';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { paymentHistory } from '../../records/ledger/payments';
import type { Context } from '../../workflows/context';
import { receivePayment } from '../../workflows/ledger/receive-payment';
import { refundPayment } from '../../workflows/refunds/refund-payment';
import { refunds } from '../../records/payments/tables';
import { officeCallOf } from './office-call-of';

export function officePaymentRoutes(api: Api, context: Context): void {
  const { db } = context;

  async function bookingIdOf(reference: string) {
    const booking = await db.query.bookings.findFirst({ where: hasReference(reference) });
    if (!booking) throw notFound('There is no booking with that reference.');
    return booking.id;
  }

  serve(api, listLedgerLinesCall, async ({ params }) => {
    const history = await paymentHistory(db, await bookingIdOf(params.reference));
    return { data: history.map(paymentRecordToWire) };
  });

  serve(api, receivePaymentCall, async (request) => {
    const payment = await receivePayment(context, officeCallOf(request), request.body);
    return { data: paymentRecordToWire(payment) };
  });

  serve(api, listRefundsCall, async ({ params }) => ({
    data: await listRefunds(db, eq(refunds.bookingId, await bookingIdOf(params.reference))),
  }));

  serve(api, refundPaymentCall, async (request) => {
    const id = await refundPayment(context, officeCallOf(request), request.body);
    return { data: theRow(await listRefunds(db, eq(refunds.id, id))) };
  });
}
