import type { ExportFormat } from '@gangway/shared/contract';
import anyAscii from 'any-ascii';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';

const CONTENT_TYPES: Record<ExportFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
};

/** A route's `response`, when it answers with a file. */
export function fileResponse(format: ExportFormat): object {
  const schema = z.unknown().meta({ format: 'binary' });
  return { 200: { content: { [CONTENT_TYPES[format]]: { schema } } } };
}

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
    .type(CONTENT_TYPES[format])
    .header('content-disposition', `attachment; filename="${fileName(name, format)}"`)
    .send(content);
}
