// Making keys, reading them, and keys that cancel.
import { hkdfSync } from 'node:crypto';
import { bls } from 'millerloop';
import { deriveKey } from 'millerloop/ethereum';
import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { describeVectors, vectorJson } from '../support/vectors.js';
import { expectRefusal } from '../support/verdicts.js';
import { curves, fromBigInt, hex, join, text, toBigInt } from './curves.js';

const { bytes } = seededRandom('keys');
const [message, another] = [text('hello'), text('goodbye')];

describe.each(curves)('$name', ({ entry, keySize, keyGenSize, ikmSize }) => {
  const suite = entry.bls.suite({ signatures: 'G2', scheme: 'pop' });

  it("derives keys with the draft's salt and key_info", () => {
    for (const [salt, keyInfo] of [
      [bytes(32), bytes(5)],
      [bytes(0), bytes(300)],
      [bytes(100), bytes(0)],
    ]) {
      const ikm = bytes(ikmSize);
      const info = join(keyInfo, Uint8Array.of(0, keyGenSize));
      const wide = hkdfSync('sha256', join(ikm, Uint8Array.of(0)), salt, info, keyGenSize);
      const expected = fromBigInt(toBigInt(new Uint8Array(wide)) % entry.Fr.ORDER, keySize);
      expect(suite.keyGen(ikm, { salt, keyInfo })).toEqual(expected);
    }
  });

  it.each(['G1', 'G2'])('refuses keys of one message that cancel, with %s', (signatures) => {
    const general = entry.bls.suite({ signatures, scheme: 'pop' });
    const Keys = entry[signatures === 'G1' ? 'G2' : 'G1'];
    const [key, secretKey] = [Keys.generator().mul(5), general.keyGen()];
    const identity = entry[signatures].identity();
    expect(general.aggregateVerify([key, key.neg()], [message, message], identity)).toBe(false);

    const keys = [key, general.getPublicKey(secretKey), key.neg()];
    const signature = general.sign(secretKey, another);
    const verdict = general.aggregateCheck(keys, [message, another, message], signature);
    expectRefusal(verdict, 'IDENTITY_POINT', /messages\[0\] sum to the point at infinity/);
  });

  it('accepts keys that cancel on different messages, and a key that repeats', () => {
    const secretKeys = [5, -5, 5].map((k) => entry.Fr.from(k).toBytes());
    const messages = [message, another, message];
    const signature = suite.aggregate(secretKeys.map((key, i) => suite.sign(key, messages[i])));
    expect(suite.aggregateVerify(secretKeys.map(suite.getPublicKey), messages, signature)).toBe(
      true,
    );
  });

  it('says when a secret key is valid only in reverse', () => {
    const littleEndian = fromBigInt(0x1ffn, keySize).reverse();
    expectError(() => suite.sign(littleEndian, message), 'INVALID_SECRET_KEY', /little-endian/);
    for (const fill of [0, 0xff]) {
      const key = new Uint8Array(keySize).fill(fill);
      expectError(() => suite.sign(key, message), 'INVALID_SECRET_KEY', /to r − 1$/);
    }
  });
});

const suite = bls.ethereum;

it("lets keys cancel in Ethereum's suite, as version 04 of the draft does", () => {
  const keys = [5, -5].map((k) => suite.getPublicKey(curves[0].entry.Fr.from(k).toBytes()));
  expect(suite.aggregateVerify(keys, [message, message], `c0${'00'.repeat(95)}`)).toBe(true);
});

it('takes the options of keyGen as text, and refuses what it would ignore', () => {
  const ikm = bytes(32);
  expect(suite.keyGen(ikm, { keyInfo: 'é' })).toEqual(suite.keyGen(ikm, { keyInfo: text('é') }));
  expect(suite.keyGen(ikm, { keyInfo: 'é' })).not.toEqual(suite.keyGen(ikm));
  expect([ikm, ikm].map(suite.keyGen)).toEqual([suite.keyGen(ikm), suite.keyGen(ikm, {})]);
  expectError(() => suite.keyGen(ikm, { key_info: 'a' }), 'INVALID_ARGUMENT', /salt, keyInfo/);
  expectError(() => suite.keyGen(ikm, text('salt')), 'INVALID_TYPE', /^options/);
});

it('reads hex and a path as if the white space around them were not there', () => {
  const secretKey = suite.keyGen();
  const pasted = (value) => `\ufeff \u00a00x${hex(value)}\r\n`;
  const signature = suite.sign(pasted(secretKey), message);
  expect(suite.verify(pasted(suite.getPublicKey(secretKey)), message, pasted(signature))).toBe(
    true,
  );
  expect(deriveKey(secretKey, ' m/1/2\n')).toEqual(deriveKey(secretKey, 'm/1/2'));
  expectError(() => suite.sign('  0x12 34', message), 'INVALID_HEX', /at 6$/);
  expectError(() => deriveKey(secretKey, `m${'/1'.repeat(512)}`), 'LIMIT_EXCEEDED', /1024/);
});

describeVectors("Chia's KeyGen", () => {
  it('is that with the salt unhashed', () => {
    const { seed, secretKey } = vectorJson('reports/chia-keygen/case.json');
    expect(hex(suite.keyGen(seed, { salt: 'BLS-SIG-KEYGEN-SALT-' }))).toBe(secretKey);
  });
});
