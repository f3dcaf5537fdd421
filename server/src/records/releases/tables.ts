import type { FailureKind, ReleaseAction, ReleaseManifest } from '@gangway/shared/contract';
import {
  bigint,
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
    /** Why it ended itself as a canary. Cleared in the same way. */
    stoppedFor: text(),
    /** When the admins were last told that it is failing. */
    alarmedAt: instant(),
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
    /** A canary that has ended itself, until a person next acts on this remote. */
    stopped: jsonb().$type<{ id: string; reason: string }>(),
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

/** Anyone may report, so reports are counted rather than kept: one row for each group of like ones. */
export const releaseFailures = pgTable(
  'release_failures',
  {
    remote: text().notNull(),
    releaseId: text().notNull(),
    kind: text().$type<FailureKind>().notNull(),
    count: integer().notNull(),
    message: text().notNull(),
    /** A source file and line, or empty. */
    place: text().notNull().default(''),
    firstAt: instant().notNull(),
    lastAt: instant().notNull(),
  },
  (table) => [
    primaryKey({
      name: 'release_failures_pk',
      columns: [table.remote, table.releaseId, table.kind, table.place, table.message],
    }),
    ofRelease('release_failures_release_fk', table.remote, table.releaseId).onDelete('cascade'),
  ],
);

/** The latest tabs that had a release. A row each, so that no two guests wait for one counter. */
export const releaseTabs = pgTable(
  'release_tabs',
  {
    number: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    remote: text().notNull(),
    releaseId: text().notNull(),
    tab: text().notNull(),
    /** Tells people apart within this release, and names nobody. Null without a session. */
    person: text(),
    /** What happened there, such as `paid 3f9c` or `failed load`. */
    marks: text().array().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.remote, table.releaseId, table.tab] }),
    ofRelease('release_tabs_release_fk', table.remote, table.releaseId).onDelete('cascade'),
  ],
);
export type Tab = Pick<typeof releaseTabs.$inferSelect, 'number' | 'person' | 'marks'>;
