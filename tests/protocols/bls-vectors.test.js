import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { G1, G2, MillerloopError, bls } from 'millerloop';
import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { describeVectors, vectorJson } from '../support/vectors.js';
import { hex, suiteChoices, text, unhex } from './curves.js';

const { ethereum } = bls;

describeVectors("Ethereum's BLS tests", () => {
  const calls = {
    sign: ({ privkey, message }) => `0x${hex(ethereum.sign(privkey, unhex(message)))}`,
    verify: ({ pubkey, message, signature }) => ethereum.verify(pubkey, unhex(message), signature),
    aggregate: (signatures) => `0x${hex(ethereum.aggregate(signatures))}`,
    aggregate_verify: ({ pubkeys, messages, signature }) =>
      ethereum.aggregateVerify(pubkeys, messages.map(unhex), signature),
    fast_aggregate_verify: ({ pubkeys, message, signature }) =>
      ethereum.fastAggregateVerify(pubkeys, unhex(message), signature),
    batch_verify: ({ pubkeys, messages, signatures }) =>
      ethereum.verifyBatch(
        pubkeys.map((publicKey, i) => ({
          publicKey,
          message: unhex(messages[i]),
          signature: signatures[i],
        })),
      ),
  };
  const casesOf = (file) => vectorJson(`bls-signatures/ethereum/${file}.json`);

  describe.each(Object.keys(calls))('%s', (file) => {
    it.each(casesOf(file))('$name', ({ input, output }) => {
      if (output === null) expect(() => calls[file](input)).toThrow(MillerloopError);
      else expect(calls[file](input)).toBe(output);
    });
  });

  const decoders = {
    deserialization_G1: ({ pubkey }) => G1.fromBytes(pubkey, { compressed: true }).toHex(),
    deserialization_G2: ({ signature }) => hex(ethereum.aggregate([signature])),
  };
  describe.each(Object.keys(decoders))('%s', (file) => {
    it.each(casesOf(file))('$name', ({ input, output }) => {
      if (output) expect(decoders[file](input)).toBe(Object.values(input)[0]);
      else expect(() => decoders[file](input)).toThrow(MillerloopError);
    });
  });

  it.each(casesOf('hash_to_G2'))('$name', ({ input, output }) => {
    const dst = 'QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_';
    const { x, y } = G2.hashToCurve(text(input.msg), dst).toAffine();
    expect([x.c0, x.c1, y.c0, y.c1]).toEqual(`${output.x},${output.y}`.split(',').map(BigInt));
  });
});

describeVectors("the IETF draft's reference vectors", () => {
  it.each(suiteChoices)('signs in $signatures, $scheme', (options) => {
    const suite = bls.suite(options);
    const file = `sig_${options.signatures.toLowerCase()}_${options.scheme}`;
    const { cases } = vectorJson(`bls-signatures/ietf/${file}.json`);
    expect(cases).toHaveLength(94);
    for (const { name, sk, msg, sig } of cases) {
      expect(hex(suite.sign(sk, unhex(msg))), name).toBe(sig);
      expect(suite.verify(suite.getPublicKey(sk), unhex(msg), sig), name).toBe(true);
    }
  });

  it.each(['G1', 'G2'])('proves possession in %s', (signatures) => {
    const suite = bls.suite({ signatures, scheme: 'pop' });
    const { cases } = vectorJson(`bls-signatures/ietf/pop_${signatures.toLowerCase()}.json`);
    expect(cases).toHaveLength(94);
    for (const { name, sk, proof } of cases) {
      expect(hex(suite.popProve(sk)), name).toBe(proof);
      expect(suite.popVerify(suite.getPublicKey(sk), proof), name).toBe(true);
    }
  });
});

describe('bls.ethereum', () => {
  const random = seededRandom('ethereum suite');
  const message = random.bytes(32);
  const keys = [0, 1].map(() => ethereum.keyGen(random.bytes(32)));

  it('signs like @noble/curves', () => {
    const peer = noble.longSignatures;
    const hashed = peer.hash(message, 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_');
    expect(ethereum.getPublicKey(keys[0])).toEqual(peer.getPublicKey(keys[0]).toBytes());
    expect(ethereum.sign(keys[0], message)).toEqual(peer.sign(hashed, keys[0]).toBytes());
  });

  it('reads compressed encodings only', () => {
    const key = G1.fromBytes(ethereum.getPublicKey(keys[0]));
    const signature = G2.fromBytes(ethereum.sign(keys[0], message));
    const long = { compressed: false };
    expect(ethereum.verify(key, message, signature)).toBe(true);
    expect(ethereum.verify(key.toBytes(long), message, signature)).toBe(false);
    expect(ethereum.verify(key, message, signature.toBytes(long))).toBe(false);
    expectError(() => ethereum.aggregate([signature.toBytes(long)]), 'INVALID_LENGTH');
  });

  it('has the eth_ variants of the consensus specification', () => {
    const publicKeys = keys.map(ethereum.getPublicKey);
    const signature = ethereum.aggregate(keys.map((key) => ethereum.sign(key, message)));
    const infinity = G2.identity().toBytes();
    expect(ethereum.ethFastAggregateVerify(publicKeys, message, signature)).toBe(true);
    expect(ethereum.ethFastAggregateVerify(publicKeys, message, infinity)).toBe(false);
    expect(ethereum.ethFastAggregateVerify([], message, infinity)).toBe(true);
    expect(ethereum.ethFastAggregateVerify([], message, signature)).toBe(false);
    expect(ethereum.ethFastAggregateVerify([], message, new Uint8Array(96))).toBe(false);
    expect(ethereum.fastAggregateVerify([], message, infinity)).toBe(false);
    expectError(() => ethereum.ethFastAggregateVerify('', message, infinity), 'INVALID_TYPE');
    expectError(() => ethereum.ethFastAggregateVerify([], 'text', infinity), 'INVALID_TYPE');

    const [a, b] = publicKeys.map((key) => G1.fromBytes(key));
    expect(ethereum.ethAggregatePublicKeys(publicKeys)).toEqual(a.add(b).toBytes());
    expect(ethereum.ethAggregatePublicKeys([a, a.neg()])).toEqual(G1.identity().toBytes());
    expectError(() => ethereum.ethAggregatePublicKeys([]), 'INVALID_ARGUMENT');
    expectError(() => ethereum.ethAggregatePublicKeys([a, G1.identity()]), 'IDENTITY_POINT');
  });
});
