import { z } from 'zod';
import { EXPORT_CONTENT_TYPES, type ExportFormat } from './export-formats';

/** A schema for each content type. */
export interface NonJsonResponse {
  content: Record<string, { schema: z.ZodType }>;
}

export const failureSchema = z.object({
  success: z.literal(false),
  result: z.literal(0),
  errorCode: z.string(),
  errorMessage: z.string(),
  /** `field` names the part of the request that a message is about. */
  messages: z.array(z.object({ text: z.string(), field: z.string().optional() })),
  /** On a 404, when it is the route that is missing and not what it was asked for. */
  isUnknownRoute: z.boolean().optional(),
});

export type Failure = z.infer<typeof failureSchema>;

export const doneSchema = z.object({ result: z.literal(1) });

export function dataSchema<Data extends z.ZodType>(data: Data): z.ZodObject<{ data: Data }> {
  return z.object({ data });
}

export const succeededSchema = doneSchema.extend({ success: z.literal(true) });

export const plainTextResponse = { content: { 'text/plain': { schema: z.string() } } };

export const calendarResponse = { content: { 'text/calendar': { schema: z.string() } } };
export const svgResponse = { content: { 'image/svg+xml': { schema: z.string() } } };

export function fileResponse(format: ExportFormat): NonJsonResponse {
  const schema = z.unknown().meta({ format: 'binary' });
  return { content: { [EXPORT_CONTENT_TYPES[format]]: { schema } } };
}
