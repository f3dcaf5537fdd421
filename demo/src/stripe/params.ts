import { z } from 'zod';
import type { Metadata } from './account';
import { invalidRequest } from './errors';

/** Parameters arrive form-encoded, so every value is text. */
export const integer: z.ZodType<number> = z
  .string()
  .regex(/^-?\d+$/, 'must be an integer')
  .transform(Number);

export const flag: z.ZodType<boolean> = z.stringbool({ truthy: ['true'], falsy: ['false'] });

export const metadata: z.ZodType<Metadata> = z
  .record(z.string().max(40), z.string().max(500))
  .refine((entries) => Object.keys(entries).length <= 50, 'may have 50 keys at most');

function paramName([first, ...rest]: PropertyKey[]): string {
  return String(first) + rest.map((key) => `[${String(key)}]`).join('');
}

export function readParams<Params>(schema: z.ZodType<Params>, given: unknown): Params {
  const result = schema.safeParse(given, { reportInput: true });
  if (result.success) return result.data;

  const { issues } = result.error;
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) {
    const param = paramName([...unknown.path, ...unknown.keys.slice(0, 1)]);
    const code = 'parameter_unknown';
    throw invalidRequest(`Received unknown parameter: ${param}`, { code, param });
  }
  const [issue] = issues;
  const param = paramName(issue?.path ?? []);
  throw issue?.input === undefined
    ? invalidRequest(`Missing required param: ${param}.`, { code: 'parameter_missing', param })
    : invalidRequest(`Invalid ${param}: ${issue.message}`, { param });
}
