// What a benchmark is. Every file in suites/ has a list of them as its default export. Nothing in
// this file, measure.ts or table.ts needs Node, so a browser worker can run the same definitions.

/** One library's way to do the operation. */
export interface Contender {
  /** The timed work. It may return a promise. */
  run(): unknown;
  /** Turns what `run` gave into text, which must be the same for every contender. */
  result(output: never): string | Promise<string>;
}

/** The contenders of a benchmark, ready to run on the same inputs. */
export interface Contest {
  ours: Contender;
  /** JavaScript and wasm libraries. The ratio is the fastest one's time over ours. */
  peers: Record<string, Contender>;
  /** Native or naive implementations, shown for scale and left out of the ratio. */
  references?: Record<string, Contender>;
  /** Other jobs that give a scale. They take turns too and are shown like references, but not compared. */
  scales?: Record<string, Contender>;
  /** Times in milliseconds that another process measured, shown like references. */
  external?: Record<string, number>;
  /** A remark for the row, asked for after the timing. */
  note?(): string;
  close?(): unknown;
}

export interface Benchmark {
  name: string;
  /** Runs only when a filter names it. */
  slow?: boolean;
  nodeOnly?: boolean;
  setup(): Contest | Promise<Contest>;
}

/** Milliseconds a run: the median of the rounds, and their lower and upper quartiles. */
export interface Timing {
  median: number;
  low: number;
  high: number;
}

export interface Measurement {
  name: string;
  ours: Timing;
  peers: Record<string, Timing>;
  references: Record<string, Timing>;
  /** The fastest peer's time over ours, if there is a peer. */
  ratio?: number;
  note?: string;
}

/** The benchmarks whose names hold every word of some filter. With no filter, all the quick ones. */
export function select(benchmarks: Benchmark[], filters: string[]): Benchmark[] {
  if (filters.length === 0) return benchmarks.filter(({ slow }) => !slow);
  const wordsOf = (text: string) => text.toLowerCase().split(/\W+/).filter(Boolean);
  const queries = filters.map(wordsOf);
  return benchmarks.filter(({ name }) =>
    queries.some((words) => words.every((word) => wordsOf(name).includes(word))),
  );
}
