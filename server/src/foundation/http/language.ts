import { languageAmong, inLanguage, type Language } from '@gangway/shared/domain';
import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';

/** The language that a request asks for. A caller that asks for none gets English. */
export function languageOf({ headers }: Pick<FastifyRequest, 'headers'>): Language {
  return languageAmong(new Negotiator({ headers }).languages()) ?? 'en';
}

/** Runs `work` in the language that a request asks for, until it first awaits. */
export function inLanguageOf<Result>(
  request: Pick<FastifyRequest, 'headers'>,
  work: () => Result,
): Result {
  return inLanguage(languageOf(request), work);
}
