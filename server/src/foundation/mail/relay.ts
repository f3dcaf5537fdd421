import type { SMTPPoolOptions } from 'nodemailer';

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i;

/** How to talk to the relay. What the URL's query sets goes before these. */
export function relayOptions(url: string): SMTPPoolOptions & { pool: true } {
  const { hostname, password } = new URL(url);
  return {
    url,
    // Relays limit the connections of one account, some to three.
    pool: true,
    maxConnections: 3,
    // Otherwise whoever strips the offer of STARTTLS on the way is sent the password in clear.
    requireTLS: password !== '' && !LOOPBACK.test(hostname),
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
    idleTimeout: 10_000,
  };
}

interface RelayError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** An SMTP reply from 500 up says that trying again soon is pointless. */
export function isRejection(error: unknown): boolean {
  return ((error as RelayError).responseCode ?? 0) >= 500;
}

/** Relays also answer a recipient with their policy (5.7.x, 530) and with faults of the sender. */
const NOT_THE_RECIPIENT =
  /^530|^5\d\d[ -]5\.(7\.\d|1\.[78]\b)|\b(sender|relaying|relay not)\b(?![.@-])/i;

export function isRefusedAddress(error: unknown): boolean {
  const { command, response = '' } = error as RelayError;
  return command === 'RCPT TO' && isRejection(error) && !NOT_THE_RECIPIENT.test(response);
}

/** No waiting mends a wrong password or a relay without TLS. */
export function isWrongSetting(error: unknown): boolean {
  const { code } = error as RelayError;
  return code === 'ETLS' || (code === 'EAUTH' && isRejection(error));
}

/** Never the error's own message, which for a failed query quotes its values. */
export function causeOf(error: unknown): string {
  const { response, code } = error as RelayError;
  return response ?? code ?? 'see the log';
}
