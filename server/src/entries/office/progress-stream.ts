import { PROGRESS_CONTENT_TYPE, messages, type ImportProgress } from '@gangway/shared/contract';
import type { FastifyReply } from 'fastify';
import { PassThrough } from 'node:stream';
import { Refusal } from '../../foundation/http/refusal';

const INTERVAL_MS = 500;

/**
 * Answers with lines of JSON: `{ progress }` while `work` runs, then `{ data }` or a failure.
 * The lines also keep a proxy from giving up on a long import.
 */
export function sendWithProgress(
  reply: FastifyReply,
  work: (onProgress: (progress: ImportProgress) => void) => Promise<object>,
): FastifyReply {
  const lines = new PassThrough();
  const send = (line: object) => lines.writable && lines.write(`${JSON.stringify(line)}\n`);
  let progress: ImportProgress = { phase: 'reading', rows: 0, total: null };
  const ticker = setInterval(() => send({ progress }), INTERVAL_MS);

  void work((latest) => (progress = latest))
    .then((data) => ({ data }))
    .catch((err: unknown) => {
      if (err instanceof Refusal) return err.toFailure();
      reply.log.error({ err }, 'import failed');
      return new Refusal(500, 'UNEXPECTED_ERROR', messages.unexpectedError).toFailure();
    })
    .then((answer) => {
      clearInterval(ticker);
      send(answer);
      lines.end();
    });
  return reply.type(PROGRESS_CONTENT_TYPE).header('x-accel-buffering', 'no').send(lines);
}
