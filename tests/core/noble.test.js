import { hash_to_field } from '@noble/curves/abstract/hash-to-curve.js';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bn254 } from '@noble/curves/bn254.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import * as ourBls from 'millerloop';
import * as ourBn from 'millerloop/bn254';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../support/random.js';

describe.each([
  ['bls12-381', ourBls, bls12_381],
  ['bn254', ourBn, bn254],
])('%s agrees with @noble/curves', (name, ours, noble) => {
  const random = seededRandom(name);
  const scalar = () => 1n + random.below(ours.Fr.ORDER - 1n);
  const both = (group, k) => [ours[group].generator().mul(k), noble[group].Point.BASE.multiply(k)];

  it.each(['G1', 'G2'])('on arithmetic in %s', (group) => {
    for (let i = 0; i < 10; i++) {
      const [[p, nobleP], [q, nobleQ], k] = [
        both(group, scalar()),
        both(group, scalar()),
        scalar(),
      ];
      expect(p.mul(k).sub(q).double().toAffine()).toEqual(
        nobleP.multiply(k).subtract(nobleQ).double().toAffine(),
      );
    }
  });

  it("on pairings and GT, in noble's format", () => {
    const { Fp12 } = noble.fields;
    for (let i = 0; i < 4; i++) {
      const [[p, nobleP], [q, nobleQ], k] = [both('G1', scalar()), both('G2', scalar()), scalar()];
      const [value, nobleValue] = [ours.pairing(p, q), noble.pairing(nobleP, nobleQ)];
      expect(value.toBytes({ format: 'noble' })).toEqual(Fp12.toBytes(nobleValue));
      const raised = Fp12.toBytes(Fp12.pow(nobleValue, k));
      expect(ours.GT.fromBytes(raised, { format: 'noble' })).toEqual(value.pow(k));
    }
  });
});

describe.each(['G1', 'G2'])('BLS12-381 hashing to %s agrees with @noble/curves', (group) => {
  const random = seededRandom(group);

  it.each(['hashToCurve', 'encodeToCurve'])('in %s, with any DST and either hash', (method) => {
    for (const dstLength of [1, 43, 255, 256, 700]) {
      const [message, DST] = [random.bytes(random.int(300)), random.bytes(dstLength)];
      const theirs = bls12_381[group][method](message, { DST });
      expect(ourBls[group][method](message, DST).toHex()).toBe(theirs.toHex());

      const settings = { ...bls12_381[group].defaults, DST, hash: keccak_256 };
      const images = hash_to_field(message, method === 'hashToCurve' ? 2 : 1, settings).map((u) =>
        bls12_381[group].mapToCurve(group === 'G1' ? u[0] : u),
      );
      expect(ourBls[group][method](message, DST, { hash: 'keccak256' }).toHex()).toBe(
        images.reduce((a, b) => a.add(b)).toHex(),
      );
    }
  });
});
