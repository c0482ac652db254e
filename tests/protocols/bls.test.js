import { createHash, hkdfSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { curves, flipped, fromBigInt, hex, join, suiteChoices, text, toBigInt } from './curves.js';

describe.each(curves)(
  'BLS on $name',
  ({ name, entry, id, map, hash, keySize, keyGenSize, ikmSize }) => {
    const { Fr, G1, bls } = entry;
    const random = seededRandom(`bls ${name}`);

    describe.each(suiteChoices)('$signatures, $scheme', ({ signatures, scheme }) => {
      const suite = bls.suite({ signatures, scheme });
      const keyGroup = signatures === 'G1' ? 'G2' : 'G1';
      const [Signature, Key] = [entry[signatures], entry[keyGroup]];
      const secretKeys = [0, 1, 2].map(() => suite.keyGen(random.bytes(ikmSize)));
      const publicKeys = secretKeys.map(suite.getPublicKey);
      const messages = [0, 5, 300].map(random.bytes);
      const signed = (signer, message) => ({
        publicKey: publicKeys[signer],
        message,
        signature: suite.sign(secretKeys[signer], message),
      });
      const items = messages.map((message, i) => signed(i, message));
      const sigs = items.map(({ signature }) => signature);

      it("signs under the draft's ciphersuite id", () => {
        const tag = { basic: 'NUL', aug: 'AUG', pop: 'POP' }[scheme];
        const dst = `BLS_SIG_${id}${signatures}_XMD:${hash}_${map}_RO_${tag}_`;
        const bytes = scheme === 'aug' ? join(publicKeys[1], messages[1]) : messages[1];
        const secret = toBigInt(secretKeys[1]);
        expect(publicKeys[1]).toEqual(Key.generator().mul(secret).toBytes());
        expect(sigs[1]).toEqual(Signature.hashToCurve(bytes, dst).mul(secret).toBytes());
      });

      it('verifies bytes, hex, uncompressed bytes and points alike', () => {
        const points = [Key.fromBytes(publicKeys[1]), Signature.fromBytes(sigs[1])];
        for (const form of [
          (point) => point,
          (point) => Buffer.from(point.toBytes()),
          (point) => `0x${point.toHex().toUpperCase()}`,
          (point) => point.toBytes({ compressed: false }),
        ]) {
          expect(suite.verify(form(points[0]), messages[1], form(points[1]))).toBe(true);
        }
      });

      it('answers false for wrong and malformed values', () => {
        expect(suite.verify(publicKeys[1], messages[0], sigs[0])).toBe(false);
        expect(suite.verify(publicKeys[0], messages[1], sigs[0])).toBe(false);
        for (const bad of [flipped(sigs[0], 9), sigs[0].subarray(1), 'xyz', Signature.identity()]) {
          expect(suite.verify(publicKeys[0], messages[0], bad)).toBe(false);
          expect(suite.verifyBatch([items[1], { ...items[0], signature: bad }])).toBe(false);
        }
        expect(suite.verify(flipped(publicKeys[0], 9), messages[0], sigs[0])).toBe(false);
        expect(suite.verify(Key.identity(), messages[0], Signature.identity())).toBe(false);
      });

      it('aggregates', () => {
        const sum = suite.aggregate(sigs);
        const packed = entry[`${keyGroup}Vector`].fromBytes(join(...publicKeys));
        expect(suite.aggregateVerify(packed, messages, sum)).toBe(true);
        expect(suite.aggregateVerify(publicKeys, messages.toReversed(), sum)).toBe(false);
        expect(suite.aggregateVerify(publicKeys.slice(1), messages.slice(1), sum)).toBe(false);
        expect(suite.aggregateVerify([], [], Signature.identity())).toBe(false);
        expectError(() => suite.aggregate([]), 'INVALID_ARGUMENT');
        expectError(() => suite.aggregateVerify(publicKeys, [messages[0]], sum), 'LENGTH_MISMATCH');
      });

      it('takes a repeated message in an aggregate only outside the basic scheme', () => {
        const repeated = [messages[1], messages[2], messages[1].slice()];
        const sum = suite.aggregate(repeated.map((message, i) => signed(i, message).signature));
        expect(suite.aggregateVerify(publicKeys, repeated, sum)).toBe(scheme !== 'basic');
      });

      // Each of these would satisfy the pairing equation, as the identity contributes nothing.
      it.each([0, 1, 2])('refuses the identity key at place %i of a list', (place) => {
        const publicKey = Key.identity().toBytes();
        const keys = publicKeys.with(place, publicKey);
        const sum = suite.aggregate(sigs.toSpliced(place, 1));
        const empty = { publicKey, message: messages[place], signature: Signature.identity() };
        expect(suite.aggregateVerify(keys, messages, sum)).toBe(false);
        expect(suite.verifyBatch(items.with(place, empty))).toBe(false);
        if (scheme !== 'pop') return;
        const shared = secretKeys.toSpliced(place, 1).map((key) => suite.sign(key, messages[0]));
        expect(suite.fastAggregateVerify(keys, messages[0], suite.aggregate(shared))).toBe(false);
        expectError(
          () => suite.aggregatePublicKeys(keys),
          'IDENTITY_POINT',
          `publicKeys[${place}]`,
        );
      });

      it('finds one bad signature anywhere in a batch with repeated keys and messages', () => {
        const extra = [signed(2, messages[0]), signed(1, text('again')), items[0]];
        const batch = [...items, ...extra];
        expect(suite.verifyBatch(batch)).toBe(true);
        expect(suite.verifyBatch([items[0]])).toBe(true);
        expect(suite.verifyBatch([])).toBe(false);
        const signature = signed(0, text('other')).signature;
        batch.forEach((item, i) => {
          expect(suite.verifyBatch(batch.with(i, { ...item, signature })), `item ${i}`).toBe(false);
        });
      });

      it('refuses a batch of two bad signatures whose errors cancel', () => {
        const error = Signature.generator();
        for (const second of [items[1], signed(1, messages[0]), signed(0, messages[1])]) {
          const a = Signature.fromBytes(sigs[0]).add(error);
          const b = Signature.fromBytes(second.signature).sub(error);
          expect(suite.aggregate([a, b])).toEqual(suite.aggregate([sigs[0], second.signature]));
          const batch = [
            { ...items[0], signature: a },
            { ...second, signature: b },
          ];
          expect(suite.verifyBatch(batch)).toBe(false);
        }
      });

      it('offers key aggregation only with proofs of possession', () => {
        const calls = ['popProve', 'popVerify', 'aggregatePublicKeys', 'fastAggregateVerify'];
        expect(calls.filter((call) => call in suite)).toEqual(scheme === 'pop' ? calls : []);
        if (scheme !== 'pop') return;
        const proof = suite.popProve(secretKeys[0]);
        expect(suite.popVerify(publicKeys[0], proof)).toBe(true);
        expect(suite.popVerify(publicKeys[1], proof)).toBe(false);
        expect(suite.popVerify(publicKeys[0], signed(0, publicKeys[0]).signature)).toBe(false);
        expect(suite.popVerify(Key.identity(), Signature.identity())).toBe(false);

        const [message] = messages;
        const sum = suite.aggregate(secretKeys.map((key) => suite.sign(key, message)));
        expect(suite.fastAggregateVerify(publicKeys, message, sum)).toBe(true);
        expect(suite.verify(suite.aggregatePublicKeys(publicKeys), message, sum)).toBe(true);
        expect(suite.fastAggregateVerify(publicKeys.slice(1), message, sum)).toBe(false);
        const opposite = [publicKeys[0], Key.fromBytes(publicKeys[0]).neg()];
        expect(suite.fastAggregateVerify(opposite, message, Signature.identity())).toBe(false);
      });
    });

    const options = { signatures: 'G1', scheme: 'pop' };
    const suite = bls.suite(options);
    const message = text('message');
    const secretKey = suite.keyGen(random.bytes(ikmSize));

    it("derives keys by the draft's KeyGen", () => {
      const ikm = random.bytes(ikmSize + 8);
      const salt = createHash('sha256').update('BLS-SIG-KEYGEN-SALT-').digest();
      const info = Uint8Array.of(0, keyGenSize);
      const wide = hkdfSync('sha256', join(ikm, Uint8Array.of(0)), salt, info, keyGenSize);
      const expected = fromBigInt(toBigInt(new Uint8Array(wide)) % Fr.ORDER, keySize);
      expect(suite.keyGen(ikm)).toEqual(expected);
      expect(suite.keyGen(hex(ikm))).toEqual(expected);
      expect(suite.keyGen()).not.toEqual(suite.keyGen());
      for (const length of [0, ikmSize - 1]) {
        expectError(
          () => suite.keyGen(random.bytes(length)),
          'INVALID_LENGTH',
          new RegExp(`at least ${ikmSize}`),
        );
      }
      expectError(() => suite.keyGen(null), 'INVALID_TYPE');
    });

    it('takes secret keys from 1 to r − 1, and never reduces one', () => {
      const calls = [suite.getPublicKey, suite.popProve, (key) => suite.sign(key, message)];
      for (const call of calls) {
        for (const value of [0n, Fr.ORDER, Fr.ORDER + 1n, 256n ** BigInt(keySize) - 1n]) {
          expectError(() => call(fromBigInt(value, keySize)), 'INVALID_SECRET_KEY');
        }
        expectError(() => call(secretKey.subarray(1)), 'INVALID_LENGTH');
      }
      const last = suite.getPublicKey(fromBigInt(Fr.ORDER - 1n, keySize));
      expect(last).toEqual(entry.G2.generator().neg().toBytes());
    });

    it("throws for the caller's own mistakes, even beside a malformed value", () => {
      expectError(() => suite.sign(secretKey, 'text'), 'INVALID_TYPE', /utf8ToBytes/);
      expectError(() => suite.verify('00', message, 5), 'INVALID_TYPE', /^signature/);
      expectError(() => suite.verify(G1.generator(), message, '00'), 'INVALID_TYPE', /^publicKey/);
      expectError(() => suite.verifyBatch([null]), 'INVALID_TYPE', /items\[0\]/);
      expectError(() => suite.fastAggregateVerify(['00', 5], message, '00'), 'INVALID_TYPE');
    });

    it('takes its own DSTs, hash and format', () => {
      const secret = toBigInt(secretKey);
      const dst = text('APP-SIG');
      const custom = bls.suite({ ...options, dst, popDst: 'APP-POP', format: 'arkworks' });
      dst.fill(0);
      const signedBy = (bytes, tag, hash) => G1.hashToCurve(bytes, tag, { hash }).mul(secret);
      const format = { format: 'arkworks' };
      const publicKey = custom.getPublicKey(secretKey);
      expect(custom.sign(secretKey, message)).toEqual(signedBy(message, 'APP-SIG').toBytes(format));
      expect(custom.popProve(secretKey)).toEqual(signedBy(publicKey, 'APP-POP').toBytes(format));
      expect(custom.verify(publicKey, message, custom.sign(secretKey, message))).toBe(true);

      const keccakDst = `BLS_SIG_${id}G1_XMD:KECCAK-256_${map}_RO_POP_`;
      expect(bls.suite({ ...options, hash: 'keccak256' }).sign(secretKey, message)).toEqual(
        signedBy(message, keccakDst, 'keccak256').toBytes(),
      );
    });

    it.each([
      { scheme: 'other' },
      { scheme: undefined },
      { signatures: 'GT' },
      { dst: 'A' },
      { dst: 'A', popDst: 'A' },
      { dst: '', popDst: 'A' },
      { scheme: 'basic', popDst: 'A' },
      { format: 'other' },
      { DST: 'A' },
    ])('refuses the settings %o', (change) => {
      expectError(() => bls.suite({ ...options, ...change }), 'INVALID_ARGUMENT');
    });
  },
);
