import { createHash } from 'node:crypto';
import type { Tab } from '../records/releases/tables';
import { TABS_KEPT } from '../records/releases/tabs';
import { FAILED, FAILED_TO_LOAD, isClearlyWorse, verdictOn } from '../workflows/releases/health';

const DAYS = 3;
/** What fails in any release: a load now and then, often for a few guests, and always in a broken browser. */
const NOISE = { load: 0.01, weakSignals: 0.03, weakLoad: 0.3, brokenBrowsers: 0.005 };

export interface Scenario {
  visitsPerDay: number;
  /** The share of guests who get the release. With 1 it is live, and not a canary. */
  share: number;
  /** The share of its tabs in which its own fault shows. With 0 it is sound. */
  fault: number;
}

/** xorshift32, started from a hash so that near seeds give unlike runs. */
function randomFrom(seed: string): () => number {
  let state = createHash('sha256').update(seed).digest().readUInt32BE() || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** How many tabs met the release's own fault before the alarm. Null if three days pass without one. */
export function simulateAlarm(
  { visitsPerDay, share, fault }: Scenario,
  seed: number,
): number | null {
  const random = randomFrom(`${visitsPerDay} ${share} ${fault} ${seed}`);
  const guests = Array.from({ length: visitsPerDay * DAYS }, (_, index) => ({
    person: String(index),
    hasRelease: random() < share,
    loadFails: random() < NOISE.weakSignals ? NOISE.weakLoad : NOISE.load,
    ownError: random() < NOISE.brokenBrowsers ? `${FAILED}browser ${index % 20}` : undefined,
  }));
  const [release, other]: [Tab[], Tab[]] = [[], []];
  let met = 0;

  for (let visit = 0; visit < visitsPerDay * DAYS; visit++) {
    // Squared, so that a few guests come back often.
    const guest = guests[Math.floor(random() ** 2 * guests.length)];
    if (!guest) continue;
    const meetsFault = guest.hasRelease && random() < fault;
    const marks = [
      random() < guest.loadFails && FAILED_TO_LOAD,
      guest.ownError,
      meetsFault && `${FAILED}fault`,
    ].filter((mark) => typeof mark === 'string');
    const tabs = guest.hasRelease ? release : other;
    if (tabs.unshift({ number: visit, person: guest.person, marks }) > TABS_KEPT) tabs.pop();
    if (meetsFault) met += 1;
    if (!guest.hasRelease || marks.length === 0) continue;
    if (share === 1 ? verdictOn(release) === 'failing' : isClearlyWorse(release, other)) return met;
  }
  return null;
}
