import { DrizzleQueryError } from 'drizzle-orm';

type DriverError = Error & { code?: string; constraint?: string; syscall?: string };

function driverError(error: unknown): DriverError | undefined {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  return typeof cause === 'object' && cause !== null ? (cause as DriverError) : undefined;
}

export function violates(error: unknown, constraint: string): boolean {
  return driverError(error)?.constraint === constraint;
}

/** The failures of a connection to which `pg` gives no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** SQL states 08, 57P and 53300 (no connection is free), and whatever befalls a socket. */
export function isDatabaseUnreachable(error: unknown): boolean {
  const { code = '', message = '', syscall } = driverError(error) ?? {};
  return (
    /^(08|57P|53300|ECONN|ETIMEDOUT|EPIPE)/.test(code) ||
    syscall === 'connect' ||
    syscall === 'getaddrinfo' ||
    LOST_CONNECTION.test(message)
  );
}
