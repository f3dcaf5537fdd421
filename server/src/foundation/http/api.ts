import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';

/** Fastify, with requests and responses typed by each route's zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** For URLs that name their content, which therefore never changes. */
export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

/** Keeps an uploaded file inert if someone opens it as a page. */
export const INERT_FILE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
