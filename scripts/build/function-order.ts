// Orders a module's functions so that gzip, which looks back only 32 kB, finds what they share.
// That saves 3% of a bundle. Moving a function changes every call of it, so wasm-opt does the
// moving: this only gives the functions names that sort in the chosen order.
import { SECTION, encodeInteger, encodeSized, readItems, withCustomSection } from './wasm-file.js';

/** Functions are compared by their runs of this many bytes. */
const RUN_BYTES = 6;
const WINDOW_BYTES = 28_000;
/** A match this far back is worth half of an adjacent one, as its distance takes more bits. */
const HALF_WORTH_BYTES = 2000;

const FUNCTION_IMPORT = 0;
const FUNCTION_NAMES = 1;

/** The distinct runs of each body. A run has the same number in every body. */
function runsOf(bodies: readonly Uint8Array[]): { runs: number[][]; count: number } {
  const numbers = new Map<string, number>();
  const numberOf = (run: string) => numbers.get(run) ?? numbers.set(run, numbers.size).size - 1;
  const runs = bodies.map((body) => {
    const text = Buffer.from(body).toString('latin1');
    return [...new Set(Array.from(body, (_, at) => numberOf(text.slice(at, at + RUN_BYTES))))];
  });
  return { runs, count: numbers.size };
}

/** The place of each body. The next is always the one that most repeats what came just before. */
function placesOf(bodies: readonly Uint8Array[]): number[] {
  const { runs, count } = runsOf(bodies);
  const lastSeen = new Float64Array(count).fill(-Infinity);
  let length = 0;
  function likeness(index: number): number {
    let worth = 0;
    for (const run of runs[index]) {
      const distance = length - lastSeen[run];
      if (distance < WINDOW_BYTES) worth += 1 / (1 + distance / HALF_WORTH_BYTES);
    }
    return worth / runs[index].length;
  }

  const places: number[] = [];
  for (const left = [...bodies.keys()]; left.length > 0;) {
    const scores = left.map(likeness);
    const [next] = left.splice(scores.indexOf(Math.max(...scores)), 1);
    places[next] = bodies.length - left.length;
    length += bodies[next].length;
    for (const run of runs[next]) lastSeen[run] = length;
  }
  return places;
}

/** The module with those names in place of its own, for wasm-opt's `--reorder-functions-by-name`. */
export function nameInCompressibleOrder(wasm: Uint8Array): Uint8Array {
  const imports = readItems(wasm, SECTION.import, (reader) => {
    const [, , kind] = [reader.sized(), reader.sized(), reader.byte(), reader.integer()];
    if (kind !== FUNCTION_IMPORT) throw new Error('The wasm imports more than functions');
  });
  const names = placesOf(readItems(wasm, SECTION.code, (reader) => reader.sized())).map(
    (place, index) => [
      encodeInteger(imports.length + index),
      encodeSized(Buffer.from(String(place).padStart(6, '0'))),
    ],
  );
  const list = Buffer.concat([encodeInteger(names.length), ...names.flat()]);
  return withCustomSection(
    wasm,
    'name',
    Buffer.concat([Buffer.of(FUNCTION_NAMES), encodeSized(list)]),
  );
}
