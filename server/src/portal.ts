import type { Logger } from 'pino';
import type { Connection } from './db/connection';
import { openDatabase, type Database, type Purpose } from './db/database';
import { openDocuments, type Documents } from './documents/documents';
import { createLog } from './log';
import { openMailQueue, type MailQueue } from './mail/queue';
import type { Gateway } from './payments/gateway';
import { openReleaseStore, type ReleaseStore } from './releases/release-store';
import type { Settings } from './settings';

/** What every action on the server works with. */
export interface Portal {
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

export interface PortalOptions {
  purpose: Purpose;
  log?: Logger;
  now?: () => Date;
}

export async function openPortal(settings: Settings, options: PortalOptions): Promise<Portal> {
  const { purpose, log = createLog(settings.logLevel), now = () => new Date() } = options;
  const documents = openDocuments(settings.pdfFontDir);
  // Stripe's SDK is large, so it is loaded only where it is used.
  const gateway =
    settings.stripe && (await import('./payments/gateway')).openGateway(settings.stripe, log);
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
