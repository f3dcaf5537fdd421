import type { Demo } from '../../demo';
import type { Result } from '../result';
import { median } from '../statistics';
import { deployBaselines, makeLive, type Site } from './baselines';
import { SUMMARY, filesOf, paintedAt, slowVisit, type Guest } from './slow-visit';

const ROUNDS = 9;
const MOST_SCRIPT_KB = 130;

const ENGLISH = {
  name: 'English',
  locale: 'en-GB',
  heading: 'Booking Summary',
  slowdown: 1,
  most: 1.08,
};
const GERMAN = { ...ENGLISH, name: 'German', locale: 'de-DE', heading: 'Buchungsübersicht' };
const SLOW_PHONE = { ...ENGLISH, name: 'processor slowed four times', slowdown: 4, most: 1.1 };

type Reader = typeof ENGLISH;

interface Load {
  ms: number;
  scriptKb: number;
}

function loadSummary({ browser, options }: Guest, reader: Reader, site: Site): Promise<Load> {
  return slowVisit({ browser, options: { ...options, locale: reader.locale } }, async (page) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: reader.slowdown });
    await page.goto(SUMMARY, { waitUntil: 'commit' });
    const ms = await paintedAt(page, reader.heading);
    const scripts = (await filesOf(page)).filter(
      ({ name, responseEnd }) => name.endsWith('.js') && responseEnd < ms,
    );
    if (!scripts.some(({ name }) => name.includes(`/shell/${site.shell}/`))) {
      throw new Error(`The page did not come from shell ${site.shell}.`);
    }
    const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    return { ms: Math.round(ms), scriptKb: bytes / 1000 };
  });
}

/** The first round only warms the server. */
const figuresOf = (loads: Load[], figure: keyof Load) => loads.slice(1).map((load) => load[figure]);
const kbOf = (loads: Load[]) => median(figuresOf(loads, 'scriptKb'));

function timeAgainst(measure: string, most: number, ours: Load[], theirs: Load[]): Result {
  const samples = { 'ours, ms': figuresOf(ours, 'ms'), 'baseline, ms': figuresOf(theirs, 'ms') };
  const [ms, baselineMs] = [median(samples['ours, ms']), median(samples['baseline, ms'])];
  return {
    measure,
    target: `at most ${most}x`,
    measured: `${(ms / baselineMs).toFixed(2)}x`,
    figures: `${ms.toLocaleString('en')} against ${baselineMs.toLocaleString('en')} ms; ${kbOf(ours).toFixed(1)} against ${kbOf(theirs).toFixed(1)} kB`,
    isMet: ms / baselineMs <= most,
    samples,
  };
}

/** The builds take turns as the live releases of one server, so that all else is equal. */
export async function firstLoad(demo: Demo, guest: Guest): Promise<Result[]> {
  const sites = await deployBaselines(demo);
  const readers = [ENGLISH, GERMAN, SLOW_PHONE];
  const trials = [
    { site: sites.defaults, reader: ENGLISH },
    ...[sites.oneBundle, sites.ours].flatMap((site) => readers.map((reader) => ({ site, reader }))),
  ].map((trial) => ({ ...trial, loads: [] as Load[] }));

  for (let round = 0; round <= ROUNDS; round++) {
    for (const { site, reader, loads } of trials) {
      await makeLive(demo, site);
      loads.push(await loadSummary(guest, reader, site));
    }
  }

  const loadsOf = (site: Site, reader: Reader) =>
    trials.find((trial) => trial.site === site && trial.reader === reader)?.loads ?? [];
  return [
    ...readers.map((reader) =>
      timeAgainst(
        `Time to summary against one bundle, ${reader.name}`,
        reader.most,
        loadsOf(sites.ours, reader),
        loadsOf(sites.oneBundle, reader),
      ),
    ),
    timeAgainst(
      "Time to summary against Module Federation's defaults",
      1,
      loadsOf(sites.ours, ENGLISH),
      loadsOf(sites.defaults, ENGLISH),
    ),
    ...[ENGLISH, GERMAN].map((reader) => {
      const kb = kbOf(loadsOf(sites.ours, reader));
      return {
        measure: `JavaScript needed for the summary, ${reader.name}`,
        target: `at most ${MOST_SCRIPT_KB} kB`,
        measured: `${kb.toFixed(1)} kB`,
        figures: 'brotli, with the words',
        isMet: kb <= MOST_SCRIPT_KB,
      };
    }),
  ];
}
