import type { Result } from '../result';
import { median } from '../statistics';

/** What one side scored in each round. */
export interface Side {
  name: string;
  rounds: number[];
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** The median of each round's own ratio, so that a slow moment counts against both sides. */
export function ratioResult(
  measure: string,
  [bound, target]: ['at most' | 'at least', number],
  unit: string,
  [one, other]: [Side, Side],
): Result {
  const ratio = median(one.rounds.map((score, round) => score / other.rounds[round]!));
  return {
    measure,
    target: `${bound} ${target}x`,
    measured: `${ratio.toFixed(2)}x`,
    figures: [one, other]
      .map(({ rounds }) => `${figure.format(median(rounds))} ${unit}`)
      .join(' against '),
    isMet: bound === 'at most' ? ratio <= target : ratio >= target,
    samples: { [one.name]: one.rounds, [other.name]: other.rounds },
  };
}
