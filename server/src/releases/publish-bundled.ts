import { eq, sql } from 'drizzle-orm';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { installDir } from '../install-dir';
import type { Portal } from '../portal';
import { readBuild } from './read-build';
import { storeRelease } from './store-release';
import { liveReleases } from './tables';

/** The pointer follows the bundled build only for as long as nobody has moved it elsewhere. */
export async function publishBuild(portal: Portal, folder: string): Promise<void> {
  const build = await readBuild(folder);
  await storeRelease(portal, build);

  const { remote, id } = build.manifest;
  const isUnmoved = eq(liveReleases.releaseId, liveReleases.bundledId);
  await portal.db
    .insert(liveReleases)
    .values({ remote, releaseId: id, bundledId: id })
    .onConflictDoUpdate({
      target: liveReleases.remote,
      set: {
        releaseId: sql`case when ${isUnmoved} then ${id} else ${liveReleases.releaseId} end`,
        bundledId: id,
      },
    });
}

/** Publishes the builds of the shell and the remotes that came with this server. */
export async function publishBundledBuilds(portal: Portal): Promise<void> {
  const workspaces = (await readdir(installDir)).filter((name) => /^(shell$|mf-)/.test(name));
  const folders = workspaces.map((name) => join(installDir, name, 'dist'));
  const unbuilt = folders.find((folder) => !existsSync(join(folder, 'release.json')));
  if (unbuilt) throw new Error(`There is no build in ${unbuilt}. Run "npm run build".`);
  await Promise.all(folders.map((folder) => publishBuild(portal, folder)));
}
