import type { Logger } from 'pino';
import type { Connection } from '../foundation/database/connection';
import { openDatabase, type Database, type Purpose } from '../foundation/database/database';
import { openDocuments, type Documents } from '../foundation/documents/documents';
import { createLog } from '../foundation/log';
import { openMailQueue, type MailQueue } from '../foundation/mail/queue';
import type { Gateway } from '../foundation/stripe/gateway';
import { openReleaseStore, type ReleaseStore } from '../records/releases/release-store';
import type { Settings } from '../foundation/settings';

/** What every action on the server works with. */
export interface Context {
  settings: Settings;
  db: Database;
  longTransaction: Connection['longTransaction'];
  mail: MailQueue;
  releases: ReleaseStore;
  documents: Documents;
  /** Undefined without Stripe keys. */
  gateway: Gateway | undefined;
  log: Logger;
  now: () => Date;
  close: () => Promise<void>;
}

export interface ContextOptions {
  purpose: Purpose;
  log?: Logger;
  now?: () => Date;
}

export async function openContext(settings: Settings, options: ContextOptions): Promise<Context> {
  const { purpose, log = createLog(settings.logLevel), now = () => new Date() } = options;
  const documents = openDocuments(settings.pdfFontDir);
  // Stripe's SDK is large, so it is loaded only where it is used.
  const gateway =
    settings.stripe &&
    (await import('../foundation/stripe/gateway')).openGateway(settings.stripe, log);
  const connection = await openDatabase(settings, purpose, log);
  const mail = await openMailQueue(connection, log);
  const close = async () => {
    await documents.close();
    await mail.close();
    await connection.close();
  };
  const { db, longTransaction } = connection;
  return {
    settings,
    db,
    longTransaction,
    mail,
    releases: openReleaseStore(db, now),
    documents,
    gateway,
    log,
    now,
    close,
  };
}
