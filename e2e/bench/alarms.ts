import { simulateAlarm } from '@gangway/server/testing';
import type { Result } from './result';
import { median } from './statistics';

const RUNS = { 20: 2000, 200: 2000, 20_000: 200 };
const RELEASES = { 'a 10% canary': 0.1, 'a 50% canary': 0.5, 'a live release': 1 };
const MOST_FALSE = 0.01;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** The server's own rules, on seeded traffic. It needs no server, and gives the same figures anywhere. */
export async function* alarmResults(): AsyncIterable<Result> {
  for (const [visits, runs] of Object.entries(RUNS)) {
    for (const [name, share] of Object.entries(RELEASES)) {
      const alarms = (fault: number) =>
        Array.from({ length: runs }, (_, seed) =>
          simulateAlarm({ visitsPerDay: Number(visits), share, fault }, seed),
        ).filter((met) => met !== null);
      const missed = (fault: number) => {
        const raised = alarms(fault);
        const after = raised.length > 0 ? `, else after ${median(raised)} tabs` : '';
        return `${percent(1 - raised.length / runs)}${after}`;
      };
      const falseShare = alarms(0).length / runs;
      yield {
        measure: `False alarms for ${name}, at ${visits} visits a day`,
        target: `at most ${percent(MOST_FALSE)}`,
        measured: percent(falseShare),
        figures: `missed, if every tab fails: ${missed(1)}; if one in five does: ${missed(0.2)}`,
        isMet: falseShare <= MOST_FALSE,
      };
    }
  }
}
