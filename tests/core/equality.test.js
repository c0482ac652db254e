// Deep equality must agree with `equals`, or users' tests cannot fail.
import assert from 'node:assert';
import { inspect } from 'node:util';
import { expect as chai } from 'chai';
import { expect as jest } from 'expect';
import { Fr, G1, G2, GT } from 'millerloop';
import * as bls12377 from 'millerloop/bls12-377';
import { describe, expect, it, vi } from 'vitest';
import { CURVES } from '../support/curves.js';
import { valuesOf } from '../support/values.js';

const ASSERTIONS = {
  'assert.deepStrictEqual': (a, b) => assert.deepStrictEqual(a, b),
  'assert.deepEqual': (a, b) => assert.deepEqual(a, b),
  "vitest's toEqual": (a, b) => expect(a).toEqual(b),
  "vitest's toStrictEqual": (a, b) => expect(a).toStrictEqual(b),
  "vitest's toMatchObject": (a, b) => expect({ a }).toMatchObject({ a: b }),
  "jest's toEqual": (a, b) => jest(a).toEqual(b),
  "jest's toStrictEqual": (a, b) => jest(a).toStrictEqual(b),
  "jest's toMatchObject": (a, b) => jest({ a }).toMatchObject({ a: b }),
  "chai's deep.equal": (a, b) => chai(a).to.deep.equal(b),
};

function failureOf(assertion, a, b) {
  try {
    assertion(a, b);
  } catch (error) {
    if (error.name === 'MillerloopError' || error instanceof TypeError) throw error;
    return error;
  }
}

describe.each(CURVES)('$name', (curve) => {
  it('has values that are deeply equal just if they are equal', () => {
    const wrong = [];
    for (const [kind, { value, same, other }] of Object.entries(valuesOf(curve))) {
      for (const [name, assertion] of Object.entries(ASSERTIONS)) {
        if (failureOf(assertion, [value], [same])) wrong.push(`${name} parts equal ${kind}`);
        if (!failureOf(assertion, [value], [other])) wrong.push(`${name} joins unequal ${kind}`);
      }
    }
    expect(wrong).toEqual([]);
  });
});

describe.each(Object.entries(ASSERTIONS))('%s', (_, assertion) => {
  it('tells curves and groups apart', () => {
    expect(failureOf(assertion, Fr.from(1), bls12377.Fr.from(1))).toBeDefined();
    expect(failureOf(assertion, G1.identity(), G2.identity())).toBeDefined();
  });

  it('shows no secret when it fails', () => {
    const secret = Fr.from(0x1234567890abcdefn);
    const shared = GT.generator().pow(secret);
    const failure = failureOf(assertion, { secret, shared }, { secret: secret.neg(), shared });
    const shown = inspect(failure, { depth: 9, getters: true, customInspect: false });
    expect(shown).toContain('bls12-381 Fr');
    expect(shown).not.toMatch(/1234567890abcdef|1311768467294899695|239,\s+205/);
    expect(shown).not.toContain(shared.toHex().slice(0, 16));
  });
});

it('has a fingerprint that cannot confirm a guess made in another process', async () => {
  const mine = Object.values(Fr.from(7));
  vi.resetModules();
  const fresh = await import('millerloop');
  expect(mine).toEqual([expect.stringMatching(/^bls12-381 Fr #[\da-f]{32}$/)]);
  expect(Object.values(fresh.Fr.from(7))).not.toEqual(mine);
});
