import type { Logger } from 'pino';
import type { Connection } from '../foundation/database/connection';
import type { Database } from '../foundation/database/database';
import type { Documents } from '../foundation/documents/documents';
import type { MailQueue } from '../foundation/mail/queue';
import type { Gateway } from '../foundation/stripe/gateway';
import type { ReleaseStore } from '../records/releases/release-store';
import type { Settings } from '../foundation/settings';

/** What the workflows work with. The floors below take only the parts that they need. */
export interface Context {
  settings: Settings;
  db: Database;
  longTransaction: Connection['longTransaction'];
  poolUse: Connection['poolUse'];
  mail: MailQueue;
  releases: ReleaseStore;
  documents: Documents;
  /** Undefined without Stripe keys. */
  gateway: Gateway | undefined;
  log: Logger;
  now: () => Date;
  close: () => Promise<void>;
}
