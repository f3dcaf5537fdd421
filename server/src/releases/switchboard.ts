import type { ReleaseAction, ReleaseManifest, ReleaseOutcome } from '@gangway/shared/contract';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Database } from '../db/database';
import { Refusal, notFound } from '../http/refusal';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { objections } from './gate';
import { isRelease } from './store-release';
import { liveReleases, releaseHistory, releases, type Pointer } from './tables';

/** How far back a rollback can go. */
const EARLIER_RELEASES_KEPT = 10;

/** Who publishes the builds that come with the server. That is no one's action, and is not logged. */
export const SERVER_ACTOR = 'server';

/** The pointers, for one transaction that has them to itself. */
export interface Switchboard {
  tx: Database;
  now: Date;
  actor: string;
  pointers: Map<string, Pointer>;
}

/**
 * One lock for all pointers, not one each: a shell and a remote that each pass the gate against
 * the other's old release must not both go live.
 */
export async function withSwitchboard<Result>(
  portal: Portal,
  actor: string,
  work: (board: Switchboard) => Promise<Result>,
): Promise<Result> {
  const result = await portal.longTransaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('gangway releases'))`);
    const rows = await tx.select().from(liveReleases);
    const pointers = new Map(rows.map((pointer) => [pointer.remote, pointer]));
    return work({ tx, now: portal.now(), actor, pointers });
  });
  portal.releases.forgetPointers();
  return result;
}

export async function requireManifest(
  { tx }: Switchboard,
  remote: string,
  id: string,
): Promise<ReleaseManifest> {
  const release = await tx.query.releases.findFirst({ where: isRelease(remote, id) });
  if (!release) throw notFound(`There is no release ${id} of ${remote}.`);
  return release.manifest;
}

export function servedIds({ releaseId, canary }: Pointer): string[] {
  return canary ? [releaseId, canary.id] : [releaseId];
}

export async function servedManifests(board: Switchboard): Promise<ReleaseManifest[]> {
  const manifests: ReleaseManifest[] = [];
  for (const pointer of board.pointers.values()) {
    for (const id of servedIds(pointer))
      manifests.push(await requireManifest(board, pointer.remote, id));
  }
  return manifests;
}

export async function passGate(board: Switchboard, candidate: ReleaseManifest): Promise<void> {
  const reasons = objections(candidate, await servedManifests(board));
  if (reasons.length > 0) {
    throw new Refusal(
      409,
      'INCOMPATIBLE_RELEASE',
      `Refused as incompatible: ${reasons.join('; ')}.`,
    );
  }
}

export async function markReleases(
  { tx }: Switchboard,
  remote: string,
  ids: string[],
  marks: Partial<typeof releases.$inferInsert>,
): Promise<void> {
  await tx
    .update(releases)
    .set(marks)
    .where(and(eq(releases.remote, remote), inArray(releases.id, ids)));
}

export async function savePointer(board: Switchboard, pointer: Pointer): Promise<void> {
  const { tx, now, pointers } = board;
  const { remote } = pointer;
  const before = pointers.get(remote);
  if (before) await markReleases(board, remote, servedIds(before), { lastUsedAt: now });
  await markReleases(board, remote, servedIds(pointer), { rolledBackAt: null });
  await tx
    .insert(liveReleases)
    .values(pointer)
    .onConflictDoUpdate({ target: liveReleases.remote, set: pointer });
  pointers.set(remote, pointer);
}

/** The pointer once `id` is live for everyone. That ends a canary, whichever release it was. */
export function advanced({ pointers }: Switchboard, remote: string, id: string): Pointer {
  const before = pointers.get(remote);
  const earlier = before ? [before.releaseId, ...before.earlierIds] : [];
  const earlierIds = earlier.filter((other) => other !== id).slice(0, EARLIER_RELEASES_KEPT);
  return { remote, releaseId: id, earlierIds, canary: null, bundledId: before?.bundledId ?? null };
}

export async function recordHistory(
  { tx, now, actor }: Switchboard,
  action: ReleaseAction,
  { remote, id }: ReleaseManifest,
  detail?: string,
): Promise<void> {
  await tx.insert(releaseHistory).values({ remote, releaseId: id, action, detail, actor, at: now });
  if (actor === SERVER_ACTOR) return;
  const summary = [`${action} ${remote} ${id}`, detail].filter(Boolean).join(', ');
  await recordActivity(tx, { at: now, actor, action: 'release', detail: summary });
}

export function outcomeFor(
  { pointers }: Switchboard,
  { remote, id }: ReleaseManifest,
  changed: boolean,
): ReleaseOutcome {
  const pointer = pointers.get(remote);
  return { remote, id, changed, live: pointer?.releaseId ?? null, canary: pointer?.canary ?? null };
}
