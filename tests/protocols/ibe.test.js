import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { curves, flipped, hex, join, text } from './curves.js';

describe.each(curves)('IBE on $name', ({ name, entry }) => {
  const { G1, G2, MillerloopError, ibe, threshold } = entry;
  const random = seededRandom(`ibe ${name}`);
  const { masterSecretKey, masterPublicKey } = ibe.setup();
  const identity = 'zoë@example.org';
  const key = ibe.extract(masterSecretKey, identity);
  const plaintext = text('secret');
  const ciphertext = ibe.encrypt(masterPublicKey, identity, plaintext);

  it.each([0, 1, 32, 33, 100_000])('carries %i bytes', (length) => {
    const message = random.bytes(length);
    const sealed = ibe.encrypt(masterPublicKey, text(identity), message);
    expect(sealed).toHaveLength(length + masterPublicKey.length + 85);
    expect(hex(ibe.decrypt(key, sealed))).toBe(hex(message));
  });

  it('is randomised, and leaves its arguments intact', () => {
    expect(ibe.encrypt(masterPublicKey, identity, plaintext)).not.toEqual(ciphertext);
    const point = G1.fromBytes(key);
    for (const form of [point, point, Buffer.from(key), hex(key), key]) {
      expect(ibe.decrypt(form, Buffer.from(ciphertext))).toEqual(text('secret'));
    }
  });

  it('refuses any flipped byte, and any other length', () => {
    for (let i = 0; i < ciphertext.length; i++) {
      expect(() => ibe.decrypt(key, flipped(ciphertext, i)), `byte ${i}`).toThrow(MillerloopError);
    }
    expectError(() => ibe.decrypt(key, ciphertext.subarray(0, -1)), 'DECRYPTION_FAILED');
    expectError(() => ibe.decrypt(key, join(ciphertext, Uint8Array.of(0))), 'DECRYPTION_FAILED');
    for (const length of [0, 4, 60, ciphertext.length - plaintext.length - 1]) {
      expectError(() => ibe.decrypt(key, ciphertext.subarray(0, length)), 'INVALID_CIPHERTEXT');
    }
    expectError(() => ibe.decrypt(key, ciphertext.with(3, 2)), 'INVALID_CIPHERTEXT', /version 2/);
  });

  it("refuses another identity's key, and another authority's", () => {
    const others = [
      ibe.extract(masterSecretKey, 'zoe@example.org'),
      ibe.extract(ibe.setup().masterSecretKey, identity),
    ];
    for (const other of others) {
      expectError(() => ibe.decrypt(other, ciphertext), 'DECRYPTION_FAILED');
    }
  });

  it('refuses the identity point, under which anyone could decrypt', () => {
    expectError(() => ibe.encrypt(G2.identity(), identity, plaintext), 'IDENTITY_POINT');
    expectError(() => ibe.decrypt(G1.identity(), ciphertext), 'IDENTITY_POINT');
    const forged = ciphertext.slice();
    forged.set(G2.identity().toBytes(), 5);
    expectError(() => ibe.decrypt(key, forged), 'INVALID_CIPHERTEXT', /invalid point/);
    expectError(() => ibe.encrypt(masterPublicKey, identity, 'text'), 'INVALID_TYPE');
  });

  it('extracts a key from two of three authorities', () => {
    const message = text(identity);
    const dealt = threshold.split(ibe.suite, masterSecretKey, { threshold: 2, shares: 3 });
    const partials = dealt.shares.slice(1).map((s) => threshold.signShare(ibe.suite, s, message));
    const context = { commitments: dealt.commitments, message };
    expect(threshold.combine(ibe.suite, partials, context)).toEqual(key);
    expect(ibe.suite.verify(masterPublicKey, message, key)).toBe(true);
  });
});
