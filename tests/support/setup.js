// Runs before every test file of a backend's project.
import { expect } from 'vitest';

// Values keep their state in private fields, where `toEqual` would find any two of them equal.
expect.addEqualityTesters([
  (a, b) => {
    if (typeof a?.curve !== 'string' || typeof a.toBytes !== 'function') return undefined;
    if (a.constructor !== b?.constructor) return false;
    return Buffer.compare(a.toBytes(), b.toBytes()) === 0;
  },
]);
