import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { curves, flipped, text } from './curves.js';

describe.each(curves)('the VRF on $name', ({ entry }) => {
  const { G1, G2, ibe, threshold, vrf } = entry;
  const message = text('round 1');
  const secretKey = vrf.suite.keyGen();
  const publicKey = vrf.suite.getPublicKey(secretKey);
  const proof = vrf.prove(secretKey, message);

  it('verifies its own proofs only', () => {
    expect(vrf.verify(publicKey, message, proof)).toBe(true);
    expect(vrf.verify(publicKey, text('round 2'), proof)).toBe(false);
    expect(vrf.verify(publicKey, message, flipped(proof, 4))).toBe(false);
    expect(vrf.verify(publicKey, message, ibe.suite.sign(secretKey, message))).toBe(false);
    expect(vrf.verify(G2.identity(), message, G1.identity())).toBe(false);
    expectError(() => vrf.verify(publicKey, message, 5), 'INVALID_TYPE', /^proof/);
  });

  it('has one output for a proof, however it is encoded', () => {
    const point = G1.fromBytes(proof);
    for (const form of [point, point.toHex(), point.toBytes({ compressed: false })]) {
      expect(vrf.output(form)).toEqual(vrf.output(proof));
    }
    expect(vrf.output(vrf.prove(secretKey, text('round 2')))).not.toEqual(vrf.output(proof));
    expectError(() => vrf.output(G1.identity()), 'IDENTITY_POINT');
    expectError(() => vrf.output(proof.subarray(1)), 'INVALID_LENGTH');
  });

  it('gives the same proof from threshold signatures', () => {
    const dealt = threshold.split(vrf.suite, secretKey, { threshold: 2, shares: 3 });
    const partials = dealt.shares.slice(1).map((s) => threshold.signShare(vrf.suite, s, message));
    const context = { commitments: dealt.commitments, message };
    expect(threshold.combine(vrf.suite, partials, context)).toEqual(proof);
  });
});
