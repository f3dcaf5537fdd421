import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const PASSWORD = 'fair winds';

/** Links in answers and in mail then hold no port. */
export const SITE = { PUBLIC_URL: 'https://portal.example.com' };

/** What people held and saw while the release ran on `database.sql`. */
export interface Stored {
  /** When the dump was made, by the database's own clock. */
  dumpedAt: string;
  /** The major version of the embedded PostgreSQL. */
  embeddedVersion: string;
  migrations: Record<string, string>;
  held: {
    apiToken: string;
    refreshToken: string;
    invitationLink: string;
    cardPayment: { transaction: string; bookingId: number; paymentIntentId: string };
  };
  /** Each answer, by who asked and the path: `lead@example.com /v2/gv/booking`. */
  answers: Record<string, unknown>;
  /** The mail that was queued, as the release went on to send it: message id, then recipient. */
  mail: Record<string, string>;
}

export function hashMigrations(checkout: string): Record<string, string> {
  const folder = join(checkout, 'server/migrations');
  const hash = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  const names = readdirSync(folder).filter((name) => name.endsWith('.sql'));
  return Object.fromEntries(names.map((name) => [name, hash(name)]));
}

export function embeddedVersionIn(dataDir: string): string {
  return readFileSync(join(dataDir, 'database/PG_VERSION'), 'utf8').trim();
}
