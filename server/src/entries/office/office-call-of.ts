import type { FastifyRequest } from 'fastify';
import type { BookingCall } from '../../workflows/bookings/booking-call';
import type { OfficeCall } from '../../workflows/ledger/office-call';
import { staffOf } from '../access/access';

export function officeCallOf(
  request: FastifyRequest<{
    Params: { reference: string };
    Headers: { 'idempotency-key'?: string };
  }>,
): OfficeCall {
  const idempotencyKey = request.headers['idempotency-key'];
  return { reference: request.params.reference, actor: staffOf(request).name, idempotencyKey };
}

export function bookingCallOf(
  request: FastifyRequest<{ Params: { reference: string } }>,
): BookingCall {
  const { name: actor, kind } = staffOf(request);
  return { reference: request.params.reference, actor, isByClerk: kind !== 'admin' };
}
