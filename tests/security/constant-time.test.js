import { beforeAll, describe, expect, it } from 'vitest';
import { CURVES, edgeScalars } from '../support/curves.js';
import { EFFORT, SEED } from '../support/effort.js';
import { seededRandom } from '../support/random.js';
import { differences, instrument } from './instrument.js';
import { HIDING_ZERO, OPERATIONS, freshCurve, shippedWasm } from './operations.js';

const VARIABLE_TIME = {
  'G1 mulVartime': (c, k) => () => c.G1.identity().add(c.G1.generator()).mulVartime(k),
  'G2 mulVartime': (c, k) => () => c.G2.identity().add(c.G2.generator()).mulVartime(k),
};

/** Lists differing sites as "kind in function+offset". A branch makes all that follows it differ. */
function summarize(sites) {
  const branches = sites.filter(({ kind }) => kind === 'branch');
  const causes = branches.length > 0 ? branches : sites;
  return causes.slice(0, 20).map((site) => `${site.kind} in ${site.function}+${site.position}`);
}

describe.each(CURVES)('the trace of $name', ({ internals }) => {
  const { r } = internals;
  const random = seededRandom(`constant time ${SEED}`);
  const randomSecrets = Array.from({ length: EFFORT }, () => 1n + random.below(r - 1n));
  const secrets = [...randomSecrets, 1n, ...(EFFORT > 1 ? edgeScalars(r).slice(2) : [r - 1n])];
  let traced;

  beforeAll(async () => {
    traced = instrument(await shippedWasm(internals));
  });

  // Each secret starts from a fresh instance, so that the heap's history is the same for all.
  function trace(operation, secret) {
    const curve = freshCurve(internals, traced.module);
    const call = operation(curve, curve.Fr.from(secret));
    traced.hashesIn(curve.core.instance.memory).fill(0);
    call();
    return traced.hashesIn(curve.core.instance.memory).slice();
  }

  function leaks(operation, [first, ...others]) {
    const expected = trace(operation, first);
    expect(expected.some((hash) => hash !== 0)).toBe(true);
    const sites = others.flatMap((other) =>
      differences(traced.sites, expected, trace(operation, other)),
    );
    return [...new Set(sites)];
  }

  it.each(Object.keys(OPERATIONS))('is the same for all secrets in %s', (name) => {
    const tried = HIDING_ZERO.includes(name) ? [...secrets, 0n] : secrets;
    expect(summarize(leaks(OPERATIONS[name], tried))).toEqual([]);
  });

  it.each(Object.keys(VARIABLE_TIME))('differs in %s', (name) => {
    const kinds = leaks(VARIABLE_TIME[name], secrets.slice(0, 2)).map(({ kind }) => kind);
    expect(kinds).toContain('branch');
    expect(kinds).toContain('address');
  });

  it('comes from a module that still computes the same', () => {
    const [ours, theirs] = [internals, freshCurve(internals, traced.module)].map((c) =>
      c
        .pairing(c.G1.hashToCurve(new Uint8Array(), 'tag'), c.G2.generator().mul(secrets[0]))
        .toHex(),
    );
    expect(theirs).toBe(ours);
  });
});
