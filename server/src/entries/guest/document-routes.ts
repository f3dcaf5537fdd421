import { idField, referenceSchema } from '@gangway/shared/contract';
import { fullName } from '@gangway/shared/domain';
import { hasReference, requireBooking } from '../../records/trips/find-bookings';
import { requireBoughtExtra } from '../../records/extras/require-bought-extra';
import { GUEST_VIEW, guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { paymentHistory } from '../../records/ledger/payments';
import { recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../../workflows/context';
import { oneAtATime } from '../../foundation/documents/one-at-a-time';
import { fileResponse, sendFile } from '../../foundation/http/send-file';
import { ticketName } from '../../workflows/documents/ticket-pdf';

export function documentRoutes(api: Api, context: Context): void {
  const { db, now, documents } = context;
  // A burst is read as slowly as it is drawn, or its queries alone would hold other guests up.
  const inTurn = oneAtATime();

  api.get(
    '/v1/pdf-receipt/:reference',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: "A booking's receipt, as a PDF",
        params: referenceSchema,
        response: fileResponse('pdf'),
      },
    },
    async (request, reply) => {
      const filter = hasReference(request.params.reference);
      const { name, pdf } = await inTurn(async () => {
        const booking = await requireBooking(db, guestOf(request), filter);
        const history = await paymentHistory(db, booking.id);
        const name = `receipt-${booking.reference}`;
        return { name, pdf: await documents.draw('receipt', booking, history, now()) };
      });
      return sendFile(reply, name, 'pdf', pdf);
    },
  );

  api.get(
    '/v1/pdf-ticket/:reference/:serviceId',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: "The ticket for a booking's seats on an extra, as a PDF",
        params: referenceSchema.extend({ serviceId: idField }),
        response: fileResponse('pdf'),
      },
    },
    async (request, reply) => {
      const { reference, serviceId } = request.params;
      const { name, pdf } = await inTurn(async () => {
        const booking = await requireBooking(db, guestOf(request), hasReference(reference));
        const extra = await requireBoughtExtra(context, booking, serviceId);
        const name = ticketName(booking, extra);
        return { name, pdf: await documents.draw('ticket', booking, extra, now()) };
      });
      return sendFile(reply, name, 'pdf', pdf);
    },
  );

  api.get(
    '/v1/pdf-receipt/:reference/:passengerId',
    {
      // Guests are let in to be given a 404: the guard's 403 would sign them out.
      config: { allow: GUEST_VIEW },
      schema: {
        summary: "One passenger's confirmation, as a PDF (admin views only)",
        params: referenceSchema.extend({ passengerId: idField }),
        response: fileResponse('pdf'),
      },
    },
    async (request, reply) => {
      const { reference, passengerId } = request.params;
      const viewer = guestOf(request);
      if (viewer.kind !== 'admin-view') throw notFound();
      const booking = await requireBooking(db, viewer, hasReference(reference));
      const passenger = booking.passengers.find(({ id }) => id === passengerId);
      if (!passenger) throw notFound();

      const pdf = await documents.draw('confirmation', booking, passenger, now());
      await recordActivity(db, {
        at: now(),
        actor: viewer.adminName,
        action: 'download-confirmation',
        bookingId: booking.id,
        detail: fullName(passenger) || null,
      });
      return sendFile(reply, `confirmation-${booking.reference}-${passengerId}`, 'pdf', pdf);
    },
  );
}
