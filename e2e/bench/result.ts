/** One line of the benchmark's table. */
export interface Result {
  measure: string;
  /** Such as `at most 1.25x`. */
  target: string;
  /** What is held against the target, such as `1.08x`. */
  measured: string;
  /** The absolute figures behind it, such as `1,310 ms against 1,213 ms`. */
  figures: string;
  isMet: boolean;
  /** Every round's figure, by what was measured. They go to the file, not the table. */
  samples?: Record<string, number[]>;
}

/** A part yields each result as soon as it has it, so that a later failure loses none. */
export type Part = () => AsyncIterable<Result>;
