import { DrizzleQueryError } from 'drizzle-orm';

type DriverError = Error & { code?: string; constraint?: string };

function driverError(error: unknown): DriverError | undefined {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  return typeof cause === 'object' && cause !== null ? (cause as DriverError) : undefined;
}

export function violates(error: unknown, constraint: string): boolean {
  return driverError(error)?.constraint === constraint;
}

/** SQL states 08 and 57P, socket errors, and the two failures to which `pg` gives no code. */
export function isDatabaseUnreachable(error: unknown): boolean {
  const { code = '', message = '' } = driverError(error) ?? {};
  return (
    /^(08|57P|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND)/.test(code) ||
    /^(Connection terminated|timeout exceeded when trying to connect)/.test(message)
  );
}
