// BLS12-381 against native blst, which is optional because it is a compiled addon.
import fc from 'fast-check';
import { G1, G2, bls } from 'millerloop';
import { describe, expect, it } from 'vitest';
import { curve } from '../../js/curves/bls12-381.ts';
import { edgeScalars } from '../support/curves.js';
import { bigEndian, edgeElements, every, fuzz, hex, mutationsOf } from './support.js';
import { unlessRefused, unlessThrown } from './support.js';

const blst = await import('@chainsafe/blst').catch(() => undefined);
const { ethereum } = bls;
const layout = { words: edgeElements(curve), places: every(48, 4) };
const message = fc.uint8Array({ maxLength: 200 });
const secretKey = fc
  .oneof(fc.constantFrom(...edgeScalars(curve.r).slice(1)), fc.bigInt(1n, curve.r - 1n))
  .map((key) => bigEndian(key, 32));

describe.skipIf(!blst)('blst gives the same', () => {
  it('keys', () => {
    fuzz(50, fc.uint8Array({ minLength: 32, maxLength: 100 }), (material) => {
      const [ours, theirs] = [ethereum.keyGen(material), blst.SecretKey.fromKeygen(material)];
      expect(hex(ours)).toBe(hex(theirs.toBytes()));
      expect(hex(ethereum.getPublicKey(ours))).toBe(hex(theirs.toPublicKey().toBytes()));
    });
  });

  it('signatures, aggregates and verdicts', () => {
    const signer = fc.record({
      key: secretKey,
      signed: message,
      isHonest: fc.integer({ min: 0, max: 7 }),
    });
    fuzz(25, fc.array(signer, { minLength: 1, maxLength: 4 }), (signers) => {
      const ours = signers.map(({ key, signed }) => ethereum.sign(key, signed));
      const secretKeys = signers.map(({ key }) => blst.SecretKey.fromBytes(key));
      const theirs = secretKeys.map((key, i) => key.sign(signers[i].signed));
      expect(ours.map(hex)).toEqual(theirs.map((signature) => hex(signature.toBytes())));
      const sum = blst.aggregateSignatures(theirs);
      expect(hex(ethereum.aggregate(ours))).toBe(hex(sum.toBytes()));

      const claimed = signers.map(({ signed, isHonest }) =>
        isHonest ? signed : Buffer.of(1, ...signed),
      );
      const keys = secretKeys.map((key) => key.toPublicKey());
      const items = keys.map((key, i) => ({
        publicKey: key.toBytes(),
        message: claimed[i],
        signature: ours[i],
      }));
      expect(
        ethereum.aggregateVerify(
          items.map((item) => item.publicKey),
          claimed,
          sum.toBytes(),
        ),
      ).toBe(blst.aggregateVerify(claimed, keys, sum));
      expect(ethereum.verifyBatch(items)).toBe(
        keys.every((key, i) => blst.verify(claimed[i], key, theirs[i])),
      );
    });
  });

  // blst's validation also refuses the identity.
  it.each([
    ['G1', G1, (bytes) => blst.PublicKey.fromBytes(bytes, true)],
    ['G2', G2, (bytes) => blst.Signature.fromBytes(bytes, true, true)],
  ])('verdict on damaged points of %s', (_, Group, decode) => {
    const seeds = [0, 1, 77].flatMap((k) =>
      [true, false].map((compressed) => Group.generator().mul(k).toBytes({ compressed })),
    );
    fuzz(500, mutationsOf(seeds, layout), (bytes) => {
      const point = unlessRefused(() => Group.fromBytes(bytes));
      const ours = point?.isIdentity() ? undefined : point?.toHex();
      expect(ours).toBe(hex(unlessThrown(() => decode(bytes).toBytes())));
    });
  });
});
