import { expect } from 'vitest';

/** Asserts that a pool's call rejects with this code, and returns the error. */
export async function expectRejection(promise, code, message = /./) {
  const error = await promise.then(
    () => expect.unreachable(`expected ${code}, but the call succeeded`),
    (thrown) => thrown,
  );
  expect(error, error.stack).toMatchObject({ name: 'MillerloopError', code });
  expect(error.message).toMatch(message);
  return error;
}

/** Asserts that a pool's call fails just as the synchronous one does. */
export async function expectSameFailure(pooled, direct, ...args) {
  let error;
  try {
    direct(...args);
  } catch (thrown) {
    error = thrown;
  }
  expect(error?.code).toBeDefined();
  expect((await expectRejection(pooled(...args), error.code)).message).toBe(error.message);
}

/** A call's result, and the number of its parts as its progress shows them. */
export async function withParts(call) {
  const fractions = [];
  const result = await call({ onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.at(-1)).toBe(1);
  expect(fractions.every((fraction, i) => fraction > (fractions[i - 1] ?? 0))).toBe(true);
  return { result, parts: fractions.length };
}

/** `length` terms that are quick to make, with their sum. The points repeat after sixteen. */
export function manyTerms({ Fr, FrVector, G1, G1Vector }, length) {
  const points = Array.from({ length: 16 }, (_, i) => G1.generator().mul(i + 1));
  const scalars = Array.from({ length }, (_, i) => (Fr.ORDER / 3n) * BigInt(i) ** 2n + 7n);
  const total = scalars.reduce((sum, scalar, i) => sum + scalar * BigInt((i % 16) + 1), 0n);
  return {
    points: G1Vector.from(scalars.map((_, i) => points[i % 16])),
    scalars: FrVector.from(scalars),
    sum: G1.generator().mul(total),
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Each call's result, or the code of its error. */
export const outcomes = async (calls) =>
  (await Promise.allSettled(calls)).map(({ value, reason }) => reason?.code ?? value);

/** A worker that answers with its input, or exits if that is "crash". */
export const ECHO = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ input }) =>
    input === 'crash' ? process.exit(1) : parentPort.postMessage({ output: input }));
  parentPort.postMessage('started');`;
