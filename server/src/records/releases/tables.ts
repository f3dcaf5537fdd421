import type { FailureReport, ReleaseAction, ReleaseManifest } from '@gangway/shared/contract';
import {
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { bytes, id, instant } from '../../foundation/database/columns';

export const releases = pgTable(
  'releases',
  {
    remote: text().notNull(),
    id: text().notNull(),
    manifest: jsonb().$type<ReleaseManifest>().notNull(),
    publishedAt: instant().notNull(),
    /** When it was last uploaded, or last had guests taken off it. */
    lastUsedAt: instant().notNull(),
    /** Cleared only when someone puts it live again on purpose. */
    rolledBackAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.remote, table.id] })],
);

function ofRelease(name: string, remote: AnyPgColumn, releaseId: AnyPgColumn) {
  const foreignColumns: [AnyPgColumn, AnyPgColumn] = [releases.remote, releases.id];
  return foreignKey({ name, columns: [remote, releaseId], foreignColumns });
}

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
    ofRelease('release_files_release_fk', table.remote, table.releaseId).onDelete('cascade'),
  ],
);

/** One pointer for each remote, and one for the shell. */
export const liveReleases = pgTable(
  'live_releases',
  {
    remote: text().primaryKey(),
    /** Null for a remote that is withdrawn, or whose first release is a canary. */
    releaseId: text(),
    /** Those that were live before it and were not rolled back, nearest first. */
    earlierIds: jsonb().$type<string[]>().notNull().default([]),
    canary: jsonb().$type<{ id: string; percent: number }>(),
    /** The build that came with the server when it last started. */
    bundledId: text(),
  },
  (table) => [ofRelease('live_releases_release_fk', table.remote, table.releaseId)],
);

export type Pointer = typeof liveReleases.$inferSelect;

/** Outlives the releases that it names. */
export const releaseHistory = pgTable(
  'release_history',
  {
    id: id(),
    remote: text().notNull(),
    releaseId: text().notNull(),
    action: text().$type<ReleaseAction>().notNull(),
    detail: text(),
    actor: text().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.remote, table.id)],
);

/** Anyone may report, so reports are counted rather than kept: one row per release and kind. */
export const releaseFailures = pgTable(
  'release_failures',
  {
    remote: text().notNull(),
    releaseId: text().notNull(),
    kind: text().$type<FailureReport['kind']>().notNull(),
    count: integer().notNull(),
    /** Of the latest report. */
    message: text().notNull(),
    firstAt: instant().notNull(),
    lastAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.remote, table.releaseId, table.kind] }),
    ofRelease('release_failures_release_fk', table.remote, table.releaseId).onDelete('cascade'),
  ],
);
