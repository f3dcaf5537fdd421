import type { ReleaseAction, ReleaseManifest, ReleaseOutcome } from '@gangway/shared/contract';
import { sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound, Refusal } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { lackingCurrencies } from '../../records/releases/currencies';
import {
  addHistory,
  isRelease,
  markReleases,
  storePointer,
} from '../../records/releases/save-release';
import { liveReleases, type Pointer, type releases } from '../../records/releases/tables';
import { forgetTabs } from '../../records/releases/tabs';
import type { Context } from '../context';
import { objections } from './gate';

/** How far back a rollback can go. */
const EARLIER_RELEASES_KEPT = 10;

/** Who publishes the builds that come with the server. That is no one's action, and is not logged. */
export const SERVER_ACTOR = 'server';

export type ReleaseName = Pick<ReleaseManifest, 'remote' | 'id'>;

/** The pointers, for one transaction that has them to itself. */
export interface PointerChange {
  tx: Database;
  now: Date;
  actor: string;
  pointers: Map<string, Pointer>;
}

/**
 * One lock for all pointers, not one each: a shell and a remote that each pass the gate against
 * the other's old release must not both go live.
 */
export async function changePointers<Result>(
  context: Context,
  actor: string,
  work: (change: PointerChange) => Promise<Result>,
): Promise<Result> {
  const result = await context.longTransaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('gangway releases'))`);
    const rows = await tx.select().from(liveReleases);
    const pointers = new Map(rows.map((pointer) => [pointer.remote, pointer]));
    return work({ tx, now: context.now(), actor, pointers });
  });
  context.releases.forgetPointers();
  return result;
}

export async function requireRelease(
  { tx }: PointerChange,
  remote: string,
  id: string,
): Promise<typeof releases.$inferSelect> {
  const release = await tx.query.releases.findFirst({ where: isRelease(remote, id) });
  if (!release) throw notFound(`There is no release ${id} of ${remote}.`);
  return release;
}

export function servedIds({ releaseId, canary }: Pointer): string[] {
  return [releaseId, canary?.id].filter((id) => typeof id === 'string');
}

/** The live release, and those before it. */
export function lineOf({ releaseId, earlierIds }: Pointer): string[] {
  return releaseId ? [releaseId, ...earlierIds] : [];
}

export function emptyPointer(remote: string): Pointer {
  return { remote, releaseId: null, earlierIds: [], canary: null, stopped: null, bundledId: null };
}

export async function servedManifests(change: PointerChange): Promise<ReleaseManifest[]> {
  const manifests: ReleaseManifest[] = [];
  for (const pointer of change.pointers.values()) {
    for (const id of servedIds(pointer))
      manifests.push((await requireRelease(change, pointer.remote, id)).manifest);
  }
  return manifests;
}

/** The remotes that every browser has. */
export function liveRemotes({ pointers }: PointerChange): string[] {
  return [...pointers.values()].filter(({ releaseId }) => releaseId).map(({ remote }) => remote);
}

export async function passGate(change: PointerChange, candidate: ReleaseManifest): Promise<void> {
  const reasons = objections(candidate, await servedManifests(change), liveRemotes(change));
  const lacking = await lackingCurrencies(change.tx, candidate);
  if (lacking.length > 0) {
    reasons.push(
      `${candidate.remote} ${candidate.id} cannot show ${lacking.join(', ')}, which is in use`,
    );
  }
  if (reasons.length > 0) {
    throw new Refusal(
      409,
      'INCOMPATIBLE_RELEASE',
      `Refused as incompatible: ${reasons.join('; ')}.`,
    );
  }
}

export async function savePointer(change: PointerChange, pointer: Pointer): Promise<void> {
  const { tx, now, pointers } = change;
  const { remote } = pointer;
  const before = pointers.get(remote);
  if (before) await markReleases(tx, remote, servedIds(before), { lastUsedAt: now });
  // A release that is served anew is judged anew.
  const fresh = servedIds(pointer).filter((id) => !before || !servedIds(before).includes(id));
  await markReleases(tx, remote, fresh, { rolledBackAt: null, stoppedFor: null, alarmedAt: null });
  await forgetTabs(tx, remote, fresh);
  await storePointer(tx, pointer);
  pointers.set(remote, pointer);
}

/** The pointer once `id` is live for everyone. That ends a canary, whichever release it was. */
export function advanced({ pointers }: PointerChange, remote: string, id: string): Pointer {
  const before = pointers.get(remote) ?? emptyPointer(remote);
  const earlierIds = lineOf(before)
    .filter((other) => other !== id)
    .slice(0, EARLIER_RELEASES_KEPT);
  return { ...before, releaseId: id, earlierIds, canary: null, stopped: null };
}

export async function recordHistory(
  { tx, now, actor }: PointerChange,
  action: ReleaseAction,
  { remote, id }: ReleaseName,
  detail?: string,
): Promise<void> {
  await addHistory(tx, { remote, releaseId: id, action, detail, actor, at: now });
  if (actor === SERVER_ACTOR) return;
  const summary = [`${action} ${remote} ${id}`, detail].filter(Boolean).join(', ');
  await recordActivity(tx, { at: now, actor, action: 'release', detail: summary });
}

export function outcomeFor(
  { pointers }: PointerChange,
  { remote, id }: ReleaseName,
  changed: boolean,
): ReleaseOutcome {
  const pointer = pointers.get(remote);
  return { remote, id, changed, live: pointer?.releaseId ?? null, canary: pointer?.canary ?? null };
}

/** Someone has acted on the remote, even if only to deploy what is live already. */
export async function forgetStopped(change: PointerChange, remote: string): Promise<void> {
  const pointer = change.pointers.get(remote);
  if (pointer?.stopped) await savePointer(change, { ...pointer, stopped: null });
}
