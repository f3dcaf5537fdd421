import { inMegabytes, messages } from '@gangway/shared/contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { isDatabaseBusy, isDatabaseUnavailable } from '../database/errors';
import { Refusal, busy } from './refusal';

function toRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;

  if (hasZodFastifySchemaValidationErrors(error)) {
    const details = error.validation.map(({ instancePath, message }) => ({
      text: message ?? messages.invalidFormFields,
      field: instancePath.split('/')[1] || undefined,
    }));
    const summary = details.map(({ text, field }) => (field ? `${field}: ${text}` : text));
    return new Refusal(400, 'INVALID_REQUEST', summary.join('; '), details);
  }

  const { statusCode: status = 500, message } = error;
  if (status === 413) {
    const limit = inMegabytes(request.routeOptions.bodyLimit);
    return new Refusal(status, 'TOO_LARGE', `The request is over the limit of ${limit}.`);
  }
  if (status < 500) return new Refusal(status, 'INVALID_REQUEST', message);

  if (isDatabaseBusy(error)) {
    request.log.warn({ err: error }, 'request gave up waiting');
    return busy();
  }
  request.log.error({ err: error }, 'request failed');
  // Browsers retry a 503 and stay signed in, which is right while the database restarts.
  return isDatabaseUnavailable(error)
    ? new Refusal(503, 'UNAVAILABLE', messages.unexpectedError)
    : new Refusal(500, 'UNEXPECTED_ERROR', messages.unexpectedError);
}

function send(reply: FastifyReply, refusal: Refusal, more?: object): void {
  void reply
    .status(refusal.status)
    .type('application/json')
    .header('cache-control', 'no-store')
    .send({ ...refusal.toFailure(), ...more });
}

/** The one place where a failure gets its shape. */
export function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  send(reply, toRefusal(error, request));
}

/** Clients of the card calls read `data.message` whatever the status. */
export function handleCardError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const refusal = toRefusal(error, request);
  send(reply, refusal, { data: { success: false, message: refusal.message } });
}
