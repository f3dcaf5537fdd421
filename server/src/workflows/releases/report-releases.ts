import type { ReleaseHealth, RemoteReport } from '@gangway/shared/contract';
import { desc, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import {
  liveReleases,
  releaseFailures,
  releaseHistory,
  releases,
} from '../../records/releases/tables';
import { findTabs } from '../../records/releases/tabs';
import type { Context } from '../context';
import { tally, verdictOn } from './health';

const HISTORY_SHOWN = 100;

type Stored = typeof releases.$inferSelect;

async function healthOf(
  db: Database,
  { remote, id, manifest }: Stored,
  role: ReleaseHealth['role'],
  now: Date,
): Promise<ReleaseHealth> {
  const { signedIn, signedOut } = await findTabs(db, { remote, id }, now);
  const marks = signedIn.flatMap((tab) => tab.marks);
  return {
    id,
    role,
    commit: manifest.commit ?? null,
    verdict: role === 'stopped' ? 'failing' : verdictOn(signedIn),
    tabs: signedIn.length,
    failedTabs: tally(signedIn).failed,
    signedOutTabs: signedOut.length,
    failedSignedOutTabs: tally(signedOut).failed,
    checkoutsOpened: marks.filter((mark) => mark.startsWith('opened ')).length,
    checkoutsPaid: marks.filter((mark) => mark.startsWith('paid ')).length,
  };
}

async function reportOn(db: Database, remote: string, now: Date): Promise<RemoteReport> {
  const [pointer, stored, history, failures] = await Promise.all([
    db.query.liveReleases.findFirst({ where: eq(liveReleases.remote, remote) }),
    db.query.releases.findMany({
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

  const roles = [
    ['canary', pointer?.canary?.id],
    ['stopped', pointer?.stopped?.id],
    ['live', pointer?.releaseId],
  ] as const;
  const health = roles.flatMap(([role, id]) =>
    stored
      .filter((release) => release.id === id)
      .map((release) => healthOf(db, release, role, now)),
  );
  return {
    remote,
    stopped: pointer?.stopped ?? null,
    health: await Promise.all(health),
    live: pointer?.releaseId ?? null,
    canary: pointer?.canary ?? null,
    earlier: pointer?.earlierIds ?? [],
    stored: stored.map(({ id, publishedAt, rolledBackAt, manifest }) => ({
      id,
      commit: manifest.commit ?? null,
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
      place: failure.place || null,
      firstAt: failure.firstAt.toISOString(),
      lastAt: failure.lastAt.toISOString(),
    })),
  };
}

/** On one remote, or on all. */
export async function reportReleases({ db, now }: Context, only?: string): Promise<RemoteReport[]> {
  const remotes = only
    ? [{ remote: only }]
    : await db.selectDistinct({ remote: releases.remote }).from(releases).orderBy(releases.remote);
  // One at a time, which leaves the pool's connections to guests.
  const reports: RemoteReport[] = [];
  for (const { remote } of remotes) reports.push(await reportOn(db, remote, now()));
  return reports;
}
