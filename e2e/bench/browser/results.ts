import { chromium } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from '../../../scripts/system-programs.js';
import { Demo } from '../../demo';
import type { Part } from '../result';
import { firstLoad } from './first-load';
import { layoutShift } from './layout-shift';
import { moves } from './moves';
import { repeatVisit } from './repeat-visit';
import { returnVisit } from './return-visit';
import { signedIn } from './slow-visit';

export const browserResults: Part = async function* () {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-bench-'));
  let demo: Demo | undefined;
  try {
    demo = await Demo.start(dataDir);
    const stranger = { browser, options: { baseURL: demo.url, locale: 'en-GB' } };
    // Afresh for each measure, so that no token expires during one.
    const lead = () => signedIn(stranger, 'lead@example.com');

    console.log('Browser: the first load, against one bundle');
    yield* await firstLoad(demo, await lead());
    console.log('Browser: moving between remotes');
    yield await moves(await lead());
    console.log('Browser: layout shift');
    yield await layoutShift(demo, stranger, await lead());
    console.log('Browser: a repeat visit');
    yield* await returnVisit(demo, await lead());
    yield await repeatVisit(demo, await lead());
  } finally {
    await browser.close();
    await demo?.stop();
    await rm(dataDir, { recursive: true });
  }
};
