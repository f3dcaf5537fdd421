import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../builds';
import type { Demo } from '../../demo';
import { release } from './release';

/** The releases that make up one build of the summary page. */
export interface Site {
  shell: string;
  summary: string;
}

async function deploy(
  demo: Demo,
  baseline: string,
  workspace: string,
  changes = {},
): Promise<string> {
  const webpack = join(ROOT, 'node_modules/webpack/bin/webpack.js');
  const config = join(import.meta.dirname, baseline, 'webpack.config.js');
  const folder = join(demo.dataDir, `${baseline}-${workspace}`);
  await promisify(execFile)(process.execPath, [webpack, '--config', config], {
    cwd: join(ROOT, workspace),
    env: { GANGWAY_OUT_DIR: folder, GANGWAY_RELEASE_LABEL: baseline },
  });
  const file = join(folder, 'release.json');
  const manifest = JSON.parse(await readFile(file, 'utf8'));
  await writeFile(file, JSON.stringify({ ...manifest, ...changes }));
  await release(demo, 'deploy', manifest.remote, folder);
  return manifest.id;
}

/** Builds and deploys both baselines beside the demo's own releases. */
export async function deployBaselines(
  demo: Demo,
): Promise<Record<'ours' | 'oneBundle' | 'defaults', Site>> {
  const { shell, summary } = (await demo.call('GET /releases/live.json')).json;
  return {
    ours: { shell: shell.id, summary: summary.id },
    // For a shell of format 1 the server preloads only what it mounts, and this one needs no remote.
    oneBundle: {
      shell: await deploy(demo, 'one-bundle', 'shell', { format: 1 }),
      summary: summary.id,
    },
    defaults: {
      shell: await deploy(demo, 'default-federation', 'shell'),
      summary: await deploy(demo, 'default-federation', 'mf-summary'),
    },
  };
}

export async function makeLive(demo: Demo, site: Site): Promise<void> {
  const live = (await demo.call('GET /releases/live.json')).json;
  for (const [remote, id] of Object.entries(site)) {
    if (live[remote].id !== id) await release(demo, 'promote', remote, id);
  }
}
