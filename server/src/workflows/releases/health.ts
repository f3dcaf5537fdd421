import type { ReleaseHealth } from '@gangway/shared/contract';
import type { Tab } from '../../records/releases/tables';

// The rules by which a release is judged. They see only tabs that had a session, latest first.

export const FAILED = 'failed ';
/** A weak signal causes these too, so they are judged apart, and it takes more of them. */
export const FAILED_TO_LOAD = `${FAILED}load`;

/** A remote failed inside the shell's own code. That tells against a shell only beside another shell. */
export const FAILED_WITHIN = 'within ';

const FEWEST_PEOPLE = 3;
const FEWEST_TABS = { toLoad: 10, otherwise: 5 };
/** So that one broken browser weighs little. */
const MOST_TABS_OF_ONE_PERSON = 3;
/** How unlikely the failures must be, at the share that is allowed. */
const BY_CHANCE = 0.001;
/** A canary is allowed twice the live release's share of failures, and at least this. */
const CANARY_SHARE = 0.01;
const LIVE_SHARE = 0.05;
const LIVE_TABS = 100;
const FEWEST_FOR_HEALTHY = 20;

export interface Tally {
  tabs: number;
  failed: number;
  people: number;
  /** The failed tabs, with only the first few of each person. */
  counted: number;
}

type Picks = (mark: string) => boolean;

const isFailure: Picks = (mark) => mark.startsWith(FAILED);

export const isAnyFailure: Picks = (mark) => isFailure(mark) || mark.startsWith(FAILED_WITHIN);

export function tally(tabs: Tab[], picks: Picks = isFailure): Tally {
  const failed = tabs.filter(({ marks }) => marks.some(picks));
  const each = new Map<string | null, number>();
  for (const { person } of failed) each.set(person, (each.get(person) ?? 0) + 1);
  const counted = [...each.values()].reduce(
    (sum, n) => sum + Math.min(n, MOST_TABS_OF_ONE_PERSON),
    0,
  );
  return { tabs: tabs.length, failed: failed.length, people: each.size, counted };
}

/** The chance of `least` failures or more in `tries`, if each fails with the chance `share`. */
function binomialTail(least: number, tries: number, share: number): number {
  if (share >= 1) return 1;
  let [logTerm, below] = [tries * Math.log(1 - share), 0];
  for (let k = 0; k < least; k++) {
    below += Math.exp(logTerm);
    logTerm += Math.log(((tries - k) * share) / ((k + 1) * (1 - share)));
  }
  return 1 - below;
}

function exceeds(tabs: Tab[], picks: Picks, share: number): boolean {
  const { failed, people, counted } = tally(tabs, picks);
  return (
    people >= FEWEST_PEOPLE &&
    failed >= (picks(FAILED_TO_LOAD) ? FEWEST_TABS.toLoad : FEWEST_TABS.otherwise) &&
    binomialTail(counted, tabs.length - failed + counted, share) < BY_CHANCE
  );
}

function shareOf(some: Tab[], picks: Picks): number {
  const { tabs, failed, counted } = tally(some, picks);
  return counted && counted / (tabs - failed + counted);
}

const failuresIn = (tabs: Tab[]) =>
  new Set(tabs.flatMap(({ marks }) => marks.filter(isAnyFailure)));

/**
 * Each failure that both releases have is compared by itself. Those that only one has are compared
 * together, with those that only the other has.
 */
export function isClearlyWorse(canary: Tab[], live: Tab[]): boolean {
  const ofLive = failuresIn(live);
  const apart = new Set([
    FAILED_TO_LOAD,
    ...[...failuresIn(canary)].filter((mark) => ofLive.has(mark)),
  ]);
  const comparisons: Picks[] = [
    (mark) => isAnyFailure(mark) && !apart.has(mark),
    ...[...apart].map((one) => (mark: string) => mark === one),
  ];
  return comparisons.some((picks) => {
    // A fault that has just begun in both would be lost in the live release's long, sound past.
    const first = canary.findLast(({ marks }) => marks.some(picks))?.number ?? 0;
    const since = live.filter(({ number }) => number > first);
    const liveShare = Math.max(shareOf(live, picks), shareOf(since, picks));
    return exceeds(canary, picks, Math.max(2 * liveShare, CANARY_SHARE));
  });
}

export function verdictOn(tabs: Tab[]): ReleaseHealth['verdict'] {
  const latest = tabs.slice(0, LIVE_TABS);
  const comparisons: Picks[] = [
    (mark) => mark === FAILED_TO_LOAD,
    (mark) => isFailure(mark) && mark !== FAILED_TO_LOAD,
  ];
  if (comparisons.some((picks) => exceeds(latest, picks, LIVE_SHARE))) return 'failing';
  const isKnown =
    latest.length >= FEWEST_FOR_HEALTHY &&
    new Set(latest.map(({ person }) => person)).size >= FEWEST_PEOPLE;
  return isKnown && tally(latest).counted <= LIVE_SHARE * latest.length
    ? 'healthy'
    : 'not enough data';
}
