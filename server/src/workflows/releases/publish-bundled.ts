import type { ReleaseManifest } from '@gangway/shared/contract';
import { and, eq, inArray } from 'drizzle-orm';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { installDir } from '../../foundation/install-dir';
import { isRelease } from '../../records/releases/save-release';
import type { Context } from '../context';
import type { Build } from './build';
import { objections } from './gate';
import { pruneReleases } from './prune';
import { readBuild } from './read-build';
import { packFiles, storeRelease } from './store-release';
import {
  SERVER_ACTOR,
  advanced,
  changePointers,
  liveRemotes,
  recordHistory,
  savePointer,
  servedManifests,
  type PointerChange,
} from './pointer-change';
import { releaseHistory, releases } from '../../records/releases/tables';

/** A pointer follows the server's builds until somebody takes it elsewhere. */
async function wouldFollow({ tx, pointers }: PointerChange, { remote, id }: ReleaseManifest) {
  const pointer = pointers.get(remote);
  if (!pointer) return true;
  const release = await tx.query.releases.findFirst({ where: isRelease(remote, id) });
  if (!pointer.releaseId) return false;
  if (pointer.releaseId !== pointer.bundledId || pointer.canary || release?.rolledBackAt)
    return false;
  if (!pointer.earlierIds.includes(id)) return true;

  // An older server is starting. It takes back what an upgrade brought, but not what a team chose.
  const isChoice = and(
    eq(releaseHistory.remote, remote),
    eq(releaseHistory.releaseId, pointer.releaseId),
    inArray(releaseHistory.action, ['deploy', 'promote']),
  );
  return (await tx.$count(releaseHistory, isChoice)) === 0;
}

/** They are made for each other, so they pass the gate together, and go live together or not at all. */
async function switchTogether(
  change: PointerChange,
  upgrades: ReleaseManifest[],
): Promise<string[]> {
  const staying = (await servedManifests(change)).filter(
    ({ remote }) => !upgrades.some((upgrade) => upgrade.remote === remote),
  );
  const live = [...liveRemotes(change), ...upgrades.map(({ remote }) => remote)];
  const reasons = new Set(
    upgrades.flatMap((upgrade) => objections(upgrade, [...staying, ...upgrades], live)),
  );
  if (reasons.size > 0) return [...reasons];

  for (const upgrade of upgrades) {
    const { remote, id } = upgrade;
    await savePointer(change, { ...advanced(change, remote, id), bundledId: id });
    await recordHistory(change, 'bundle', upgrade);
  }
  return [];
}

export async function publishBuilds(context: Context, builds: Build[]): Promise<void> {
  const unstored = await Promise.all(
    builds.map(async (build) => {
      const isStored = await context.db.$count(
        releases,
        isRelease(build.manifest.remote, build.manifest.id),
      );
      return isStored ? [] : [{ build, packed: await packFiles(build) }];
    }),
  );

  await changePointers(context, SERVER_ACTOR, async (change) => {
    for (const { build, packed } of unstored.flat())
      await storeRelease(change.tx, build, packed, change.now);

    const fresh = builds
      .map(({ manifest }) => manifest)
      .filter(({ remote, id }) => change.pointers.get(remote)?.bundledId !== id);
    const upgrades: ReleaseManifest[] = [];
    for (const manifest of fresh) if (await wouldFollow(change, manifest)) upgrades.push(manifest);

    const reasons = await switchTogether(change, upgrades);
    // Nothing is noted as taken up, so the next start tries the whole set again.
    if (reasons.length > 0)
      return context.log.warn({ reasons }, 'the bundled builds are stored, but not live');

    for (const manifest of fresh) {
      const pointer = change.pointers.get(manifest.remote);
      if (pointer && !upgrades.includes(manifest)) {
        await savePointer(change, { ...pointer, bundledId: manifest.id });
        await recordHistory(change, 'bundle', manifest, 'stored only: the pointer had been moved');
      }
      await pruneReleases(change, manifest.remote);
    }
  });
}

/** Publishes the builds of the shell and the remotes that came with this server. */
export async function publishBundledBuilds(context: Context): Promise<void> {
  const workspaces = (await readdir(installDir)).filter((name) => /^(shell$|mf-)/.test(name));
  const folders = workspaces.map((name) => join(installDir, name, 'dist'));
  const unbuilt = folders.find((folder) => !existsSync(join(folder, 'release.json')));
  if (unbuilt) throw new Error(`There is no build in ${unbuilt}. Run "npm run build".`);
  await publishBuilds(context, await Promise.all(folders.map(readBuild)));
}
