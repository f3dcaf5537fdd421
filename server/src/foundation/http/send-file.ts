import { EXPORT_CONTENT_TYPES, type ExportFormat } from '@gangway/shared/contract';
import anyAscii from 'any-ascii';
import type { FastifyReply } from 'fastify';

/** The name comes from imported data, so it is cut down to what every header and disk accepts. */
export function fileName(name: string, format: ExportFormat): string {
  const safeName = anyAscii(name)
    .replace(/[^A-Za-z0-9]+/g, '-')
    .slice(0, 100);
  return `${safeName}.${format}`;
}

export function sendFile(
  reply: FastifyReply,
  name: string,
  format: ExportFormat,
  content: Buffer,
): FastifyReply {
  return reply
    .type(EXPORT_CONTENT_TYPES[format])
    .header('content-disposition', `attachment; filename="${fileName(name, format)}"`)
    .send(content);
}
