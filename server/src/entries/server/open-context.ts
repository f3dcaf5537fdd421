import type { Logger } from 'pino';
import { openDatabase, type Purpose } from '../../foundation/database/database';
import { openDocuments } from '../../foundation/documents/documents';
import { loadCatalogues } from '../../foundation/languages';
import { createLog } from '../../foundation/log';
import { openMailQueue } from '../../foundation/mail/queue';
import type { Settings } from '../../foundation/settings';
import { takeDataKeys } from '../../records/policy/data-keys';
import { openReleaseStore } from '../../records/releases/release-store';
import { schema } from '../../records/schema/register';
import type { Context } from '../../workflows/context';

export interface ContextOptions {
  purpose: Purpose;
  log?: Logger;
  now?: () => Date;
}

export async function openContext(settings: Settings, options: ContextOptions): Promise<Context> {
  const { purpose, log = createLog(settings.logLevel), now = () => new Date() } = options;
  loadCatalogues();
  const documents = openDocuments(
    new URL('./draw-thread.js', import.meta.url),
    settings.pdfFontDir,
  );
  // Stripe's SDK is large, so it is loaded only where it is used.
  const gateway =
    settings.stripe &&
    (await import('../../foundation/stripe/gateway')).openGateway(settings.stripe, log);
  const connection = await openDatabase(settings, schema, purpose, log);
  await takeDataKeys(connection.db, settings.dataKeys).catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  const mail = await openMailQueue(connection, log);
  const close = async () => {
    await documents.close();
    await mail.close();
    await connection.close();
  };
  const { db, longTransaction, poolUse } = connection;
  return {
    settings,
    db,
    longTransaction,
    poolUse,
    mail,
    releases: openReleaseStore(db, now),
    documents,
    gateway,
    log,
    now,
    close,
  };
}
