import type { ReleaseManifest } from '@gangway/shared/contract';
import { foreignKey, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { bytes, instant } from '../db/columns';

export const releases = pgTable(
  'releases',
  {
    remote: text().notNull(),
    id: text().notNull(),
    manifest: jsonb().$type<ReleaseManifest>().notNull(),
    publishedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.remote, table.id] })],
);

export const releaseFiles = pgTable(
  'release_files',
  {
    remote: text().notNull(),
    releaseId: text().notNull(),
    name: text().notNull(),
    content: bytes().notNull(),
    /** Null for files that are compressed already, such as fonts. */
    brotli: bytes(),
    gzip: bytes(),
  },
  (table) => [
    primaryKey({ columns: [table.remote, table.releaseId, table.name] }),
    foreignKey({
      name: 'release_files_release_fk',
      columns: [table.remote, table.releaseId],
      foreignColumns: [releases.remote, releases.id],
    }).onDelete('cascade'),
  ],
);

/** One pointer for each remote, and one for the shell. */
export const liveReleases = pgTable(
  'live_releases',
  {
    remote: text().primaryKey(),
    releaseId: text().notNull(),
    /** The build that came with the server when it last started. */
    bundledId: text(),
  },
  (table) => [
    foreignKey({
      name: 'live_releases_release_fk',
      columns: [table.remote, table.releaseId],
      foreignColumns: [releases.remote, releases.id],
    }),
  ],
);
