import { createHash } from 'node:crypto';

/** Repeatable test inputs: the same `seed` always gives the same sequence. */
export function seededRandom(seed) {
  let counter = 0;
  const bytes = (length) =>
    new Uint8Array(
      createHash('shake256', { outputLength: length }).update(`${seed}/${counter++}`).digest(),
    );
  /** A bigint in 0 … bound − 1. */
  const below = (bound) => {
    const wide = bytes(Math.ceil(bound.toString(16).length / 2) + 16);
    return BigInt(`0x${Buffer.from(wide).toString('hex')}`) % bound;
  };
  /** A number in 0 … bound − 1. */
  const int = (bound) => Number(below(BigInt(bound)));
  return { bytes, below, int, pick: (items) => items[int(items.length)] };
}
