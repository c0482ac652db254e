/** One stop of the terminal tour. Every file in steps/ is one, as its default export. */
export interface Step {
  title: string;
  run(say: (line: string) => void): void | Promise<void>;
}

/** Stops the tour unless its claim is true. */
export function check(condition: boolean, what: string): void {
  if (!condition) throw new Error(`This should hold, but does not: ${what}`);
}

/** The median time of `action` once it is warm, such as `1.2 ms`. */
export function timed(action: () => unknown): string {
  const times: number[] = [];
  const deadline = performance.now() + 150;
  do {
    const start = performance.now();
    action();
    times.push(performance.now() - start);
  } while (performance.now() < deadline);
  const median = times.toSorted((a, b) => a - b)[times.length >> 1];
  return `${median < 100 ? median.toPrecision(2) : median.toFixed(0)} ms`;
}

/** The start and end of a long hex string. */
export function abridged(hex: string): string {
  return `${hex.slice(0, 16)}…${hex.slice(-8)}`;
}
