import {
  downloadCalendarCall,
  downloadConfirmationCall,
  downloadReceiptCall,
  downloadTicketCall,
} from '@gangway/shared/contract';
import { fullName } from '@gangway/shared/domain';
import type { SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { serve } from '../../foundation/http/serve';
import { hasReference } from '../../records/bookings/filters';
import { offeredExtras } from '../../records/extras/offered-extras';
import { requireBooking } from '../../records/trips/find-bookings';
import { requireBoughtExtra } from '../../records/extras/require-bought-extra';
import { tripCalendar } from '../../workflows/trips/trip-calendar';
import { readerOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { paymentHistory } from '../../records/ledger/payments';
import { recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../../workflows/context';
import { oneAtATime } from '../../foundation/documents/one-at-a-time';
import { sendFile } from '../../foundation/http/send-file';
import { ticketName } from '../../workflows/documents/ticket-pdf';
import { inLanguageOf } from '../../foundation/http/language';
import { translateExtra, translateOrder } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';

export function documentRoutes(api: Api, context: Context): void {
  const { db, now, documents } = context;
  // A burst is read as slowly as it is drawn, or its queries alone would hold other guests up.
  const enqueue = oneAtATime();

  async function readBooking(request: FastifyRequest, filter: SQL) {
    const reader = readerOf(request);
    const booking = await requireBooking(db, reader, filter);
    return { booking, translator: await findTranslator(db, booking.brand.id, reader.readsIn) };
  }

  serve(api, downloadReceiptCall, async (request, reply) => {
    const filter = hasReference(request.params.reference);
    const { name, pdf } = await enqueue(async () => {
      const { booking, translator } = await readBooking(request, filter);
      const lines = await paymentHistory(db, booking.id);
      const history = lines.map((line) => translateOrder(line, translator));
      const name = `receipt-${booking.reference}`;
      return {
        name,
        pdf: await inLanguageOf(request, () => documents.draw('receipt', booking, history, now())),
      };
    });
    return sendFile(reply, name, 'pdf', pdf);
  });

  serve(api, downloadTicketCall, async (request, reply) => {
    const { reference, serviceId } = request.params;
    const { name, pdf } = await enqueue(async () => {
      const { booking, translator } = await readBooking(request, hasReference(reference));
      const extra = translateExtra(
        await requireBoughtExtra(context, booking, serviceId),
        translator,
      );
      const name = ticketName(booking, extra);
      return {
        name,
        pdf: await inLanguageOf(request, () => documents.draw('ticket', booking, extra, now())),
      };
    });
    return sendFile(reply, name, 'pdf', pdf);
  });

  serve(api, downloadCalendarCall, async (request, reply) => {
    const { booking, translator } = await readBooking(
      request,
      hasReference(request.params.reference),
    );
    const offered = await offeredExtras(db, booking, now());
    const extras = offered.map((extra) => translateExtra(extra, translator));
    const calendar = inLanguageOf(request, () =>
      tripCalendar(booking, extras, context.settings.publicUrl),
    );
    return reply
      .type('text/calendar; charset=utf-8')
      .header('content-disposition', 'attachment; filename="trip.ics"')
      .send(calendar);
  });

  serve(api, downloadConfirmationCall, async (request, reply) => {
    const { reference, passengerId } = request.params;
    const viewer = readerOf(request);
    if (viewer.kind !== 'admin-view') throw notFound();
    const booking = await requireBooking(db, viewer, hasReference(reference));
    const passenger = booking.passengers.find(({ id }) => id === passengerId);
    if (!passenger) throw notFound();

    const pdf = await inLanguageOf(request, () =>
      documents.draw('confirmation', booking, passenger, now()),
    );
    await recordActivity(db, {
      at: now(),
      actor: viewer.adminName,
      action: 'download-confirmation',
      bookingId: booking.id,
      detail: fullName(passenger) || null,
    });
    return sendFile(reply, `confirmation-${booking.reference}-${passengerId}`, 'pdf', pdf);
  });
}
