import { inMegabytes, messages, type Failure } from '@gangway/shared/contract';
import { inLanguage, retell, t, type Language } from '@gangway/shared/domain';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { isDatabaseBusy, isDatabaseUnavailable } from '../database/errors';
import { Refusal, busy } from './refusal';
import { languageOf } from './language';

/** The office is in English, whatever its browser asks for. */
function refusalLanguage(request: FastifyRequest): Language {
  // A request that the router refused has no route.
  const { allow = 'anyone' } = request.routeOptions.config ?? {};
  const isForGuests = allow === 'anyone' || allow.includes('guest') || allow.includes('admin-view');
  return isForGuests ? languageOf(request) : 'en';
}

/** Zod's own complaints, which the pages' forms forestall, are in no catalogue. */
function complaintIn(language: Language, english: string): string {
  if (language === 'en') return english;
  const text = inLanguage(language, () => retell(english));
  return text === english ? inLanguage(language, () => messages.invalidFormFields) : text;
}

function toRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;

  if (hasZodFastifySchemaValidationErrors(error)) {
    const details = error.validation.map(({ instancePath, message }) => ({
      text: complaintIn(refusalLanguage(request), message ?? messages.invalidFormFields),
      field: instancePath.split('/')[1] || undefined,
    }));
    const summary = details.map(({ text, field }) => (field ? `${field}: ${text}` : text));
    return new Refusal(400, 'INVALID_REQUEST', summary.join('; '), details);
  }

  const { statusCode: status = 500, message } = error;
  if (status === 413) {
    const limit = inMegabytes(request.routeOptions.bodyLimit);
    return new Refusal(
      status,
      'TOO_LARGE',
      t('The request is over the limit of {limit}.', { limit }),
    );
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

/** A refusal is written in English, and gets its reader's language here. */
function toFailure(refusal: Refusal, request: FastifyRequest): Failure {
  const failure = refusal.toFailure();
  return inLanguage(refusalLanguage(request), () => ({
    ...failure,
    errorMessage: retell(failure.errorMessage),
    messages: failure.messages.map((each) => ({ ...each, text: retell(each.text) })),
  }));
}

function send(reply: FastifyReply, status: number, failure: object): void {
  void reply
    .status(status)
    .type('application/json')
    .header('cache-control', 'no-store')
    .send(failure);
}

/** The one place where a failure gets its shape. */
export function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const refusal = toRefusal(error, request);
  send(reply, refusal.status, toFailure(refusal, request));
}

/** Clients of the card calls read `data.message` whatever the status. */
export function handleCardError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const refusal = toRefusal(error, request);
  const failure = toFailure(refusal, request);
  const data = { success: false, message: failure.errorMessage };
  send(reply, refusal.status, { ...failure, data });
}
