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
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error|Client was closed|Query read timeout|Cannot use a pool after)/;

export function isLockTimeout(error: unknown): boolean {
  return driverError(error)?.code === '55P03';
}

/** The deadline of a lock or of a statement has passed. */
export function isDatabaseBusy(error: unknown): boolean {
  return isLockTimeout(error) || driverError(error)?.code === '57014';
}

/**
 * SQL states 08 and 57P (no connection), 53 (no disk, memory or free connection), 25006 (read-only)
 * and 25P03 (idle for too long), and whatever befalls a socket.
 */
export function isDatabaseUnavailable(error: unknown): boolean {
  const { code = '', message = '', syscall } = driverError(error) ?? {};
  return (
    /^(08|57P|53|25006|25P03|ECONN|ETIMEDOUT|EPIPE)/.test(code) ||
    syscall === 'connect' ||
    syscall === 'getaddrinfo' ||
    LOST_CONNECTION.test(message)
  );
}
