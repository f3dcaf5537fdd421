import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../builds';
import type { Demo } from '../../demo';
import type { Result } from '../result';
import { median } from '../statistics';
import { release } from './release';
import { SUMMARY, filesOf, paintedAt, slowVisit, type Guest } from './slow-visit';

const ROUNDS = 9;
const MOST_TIMES_AS_LONG = 1.25;
const MOST_SCRIPT_KB = 160;

interface Load {
  ms: number;
  scriptKb: number;
}

async function buildOneBundle(folder: string): Promise<string> {
  const webpack = join(ROOT, 'node_modules/webpack/bin/webpack.js');
  const config = join(import.meta.dirname, 'one-bundle/webpack.config.js');
  await promisify(execFile)(process.execPath, [webpack, '--config', config], {
    cwd: join(ROOT, 'shell'),
    env: { GANGWAY_OUT_DIR: folder, GANGWAY_RELEASE_LABEL: 'one-bundle' },
  });
  const file = join(folder, 'release.json');
  const manifest = JSON.parse(await readFile(file, 'utf8'));
  // For a shell of format 1 the server preloads only what it mounts, and this one needs no remote.
  await writeFile(file, JSON.stringify({ ...manifest, format: 1 }));
  return manifest.id;
}

async function loadSummary(demo: Demo, guest: Guest, shellId: string): Promise<Load> {
  await release(demo, 'promote', 'shell', shellId);
  return slowVisit(guest, async (page) => {
    await page.goto(SUMMARY, { waitUntil: 'commit' });
    const ms = await paintedAt(page, 'Booking Summary');
    const scripts = (await filesOf(page)).filter(
      ({ name, responseEnd }) => name.endsWith('.js') && responseEnd < ms,
    );
    if (!scripts.some(({ name }) => name.includes(`/shell/${shellId}/`))) {
      throw new Error(`The page did not come from shell ${shellId}.`);
    }
    const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    return { ms: Math.round(ms), scriptKb: bytes / 1000 };
  });
}

/** The two builds take turns as the live shell of one server, so that all else is equal. */
export async function firstLoad(demo: Demo, guest: Guest): Promise<Result[]> {
  const federatedId = (await demo.call('GET /releases/live.json')).json.shell.id;
  const folder = join(demo.dataDir, 'one-bundle');
  const oneBundleId = await buildOneBundle(folder);
  await release(demo, 'deploy', 'shell', folder);

  const [oneBundle, federated]: [Load[], Load[]] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    oneBundle.push(await loadSummary(demo, guest, oneBundleId));
    federated.push(await loadSummary(demo, guest, federatedId));
  }

  // The first round only warms the server.
  const of = (loads: Load[], figure: keyof Load) => loads.slice(1).map((load) => load[figure]);
  const [ms, baselineMs] = [median(of(federated, 'ms')), median(of(oneBundle, 'ms'))];
  const [kb, baselineKb] = [median(of(federated, 'scriptKb')), median(of(oneBundle, 'scriptKb'))];
  return [
    {
      measure: 'Time to summary against one bundle',
      target: `at most ${MOST_TIMES_AS_LONG}x`,
      measured: `${(ms / baselineMs).toFixed(2)}x`,
      figures: `${ms.toLocaleString('en')} ms against ${baselineMs.toLocaleString('en')} ms`,
      isMet: ms / baselineMs <= MOST_TIMES_AS_LONG,
      samples: { 'federated, ms': of(federated, 'ms'), 'one bundle, ms': of(oneBundle, 'ms') },
    },
    {
      measure: 'JavaScript needed for the summary',
      target: `at most ${MOST_SCRIPT_KB} kB`,
      measured: `${kb.toFixed(1)} kB`,
      figures: `brotli; one bundle needs ${baselineKb.toFixed(1)} kB`,
      isMet: kb <= MOST_SCRIPT_KB,
    },
  ];
}
