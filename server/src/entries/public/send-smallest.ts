import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import type { ReleaseFile } from '../../records/releases/release-store';

export function sendSmallest(
  reply: FastifyReply,
  { brotli, gzip, content }: Pick<ReleaseFile, 'brotli' | 'gzip' | 'content'>,
): FastifyReply {
  reply.header('vary', 'accept-encoding');
  const accepted = new Negotiator(reply.request.raw).encodings(['br', 'gzip']);
  if (brotli && accepted.includes('br')) return reply.header('content-encoding', 'br').send(brotli);
  if (gzip && accepted.includes('gzip')) return reply.header('content-encoding', 'gzip').send(gzip);
  return reply.send(content);
}
