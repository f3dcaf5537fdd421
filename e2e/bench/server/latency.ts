import { percentile } from '../statistics';
import { timeCall, type Call } from './client';

/** A percentile of each side's times in each round. The sides take turns, call by call, after a round to warm up. */
export async function latencyRounds(
  sides: Call[][],
  rounds: number,
  percent: number,
): Promise<number[][]> {
  const scores = sides.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    const times = sides.map((): number[] => []);
    for (const index of sides[0]!.keys()) {
      for (const [side, calls] of sides.entries()) times[side]!.push(await timeCall(calls[index]!));
    }
    if (round > 0) times.forEach((taken, side) => scores[side]!.push(percentile(taken, percent)));
  }
  return scores;
}
