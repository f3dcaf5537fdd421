import anyAscii from 'any-ascii';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';

export const PDF_RESPONSE = {
  200: { content: { 'application/pdf': { schema: z.unknown().meta({ format: 'binary' }) } } },
};

/** The name comes from imported data, so it is cut down to what every header and disk accepts. */
export function pdfFileName(name: string): string {
  const safeName = anyAscii(name)
    .replace(/[^A-Za-z0-9]+/g, '-')
    .slice(0, 100);
  return `${safeName}.pdf`;
}

export function sendPdf(reply: FastifyReply, name: string, pdf: Buffer): FastifyReply {
  return reply
    .type('application/pdf')
    .header('content-disposition', `attachment; filename="${pdfFileName(name)}"`)
    .send(pdf);
}
