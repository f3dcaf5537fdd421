import type { FastifySerializerCompiler } from 'fastify';
import { z } from 'zod';

/**
 * For a busy route. Like the usual serializer it checks the answer and drops what the schema does
 * not name, but through generated code. That only runs forwards, so the schema may hold no codec.
 */
export const compiledSerializer: FastifySerializerCompiler<unknown> = ({ schema }) => {
  const compiled = z.compile(schema as z.ZodType, { strict: true });
  return (answer) => JSON.stringify(compiled.parse(answer));
};
