import type { RemoteReport } from '@gangway/shared/contract';
import { desc, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import { liveReleases, releaseFailures, releaseHistory, releases } from './tables';

const HISTORY_SHOWN = 100;

async function reportOn(db: Database, remote: string): Promise<RemoteReport> {
  const [pointer, stored, history, failures] = await Promise.all([
    db.query.liveReleases.findFirst({ where: eq(liveReleases.remote, remote) }),
    db.query.releases.findMany({
      columns: { manifest: false },
      where: eq(releases.remote, remote),
      orderBy: desc(releases.publishedAt),
    }),
    db.query.releaseHistory.findMany({
      where: eq(releaseHistory.remote, remote),
      orderBy: desc(releaseHistory.id),
      limit: HISTORY_SHOWN,
    }),
    db.query.releaseFailures.findMany({
      where: eq(releaseFailures.remote, remote),
      orderBy: desc(releaseFailures.lastAt),
    }),
  ]);
  if (stored.length === 0) throw notFound(`There is no release of ${remote}.`);

  return {
    remote,
    live: pointer?.releaseId ?? null,
    canary: pointer?.canary ?? null,
    earlier: pointer?.earlierIds ?? [],
    stored: stored.map(({ id, publishedAt, rolledBackAt }) => ({
      id,
      publishedAt: publishedAt.toISOString(),
      isRolledBack: rolledBackAt !== null,
    })),
    history: history.map((entry) => ({
      ...entry,
      id: entry.releaseId,
      at: entry.at.toISOString(),
    })),
    failures: failures.map((failure) => ({
      ...failure,
      id: failure.releaseId,
      firstAt: failure.firstAt.toISOString(),
      lastAt: failure.lastAt.toISOString(),
    })),
  };
}

/** On one remote, or on all. */
export async function reportReleases(db: Database, only?: string): Promise<RemoteReport[]> {
  const remotes = only
    ? [{ remote: only }]
    : await db.selectDistinct({ remote: releases.remote }).from(releases).orderBy(releases.remote);
  return Promise.all(remotes.map(({ remote }) => reportOn(db, remote)));
}
