import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { curves, hex, join, text } from './curves.js';

describe.each(curves)('tripartite exchange on $name', ({ entry, keySize }) => {
  const { Fr, G1, G2, tripartite } = entry;
  const [a, b, c, d] = [0, 1, 2, 3].map(() => tripartite.keyPair());
  const agree = (own, first, second, options) =>
    tripartite.sharedKey(own.secretKey, first.publicKey, second.publicKey, options);
  const forged = (p, q) => ({
    publicKey: join(a.publicKey.subarray(0, 5), p.toBytes(), q.toBytes()),
  });
  const [g, h] = [G1.generator(), G2.generator()];

  it('gives all three the same key, in any order', () => {
    const key = agree(a, b, c);
    expect(key).toHaveLength(32);
    for (const [own, first, second] of [
      [a, c, b],
      [b, a, c],
      [b, c, a],
      [c, a, b],
      [c, b, a],
    ]) {
      expect(agree(own, first, second)).toEqual(key);
    }
    expect(tripartite.sharedKey(hex(a.secretKey), hex(b.publicKey), hex(c.publicKey))).toEqual(key);
    expect(agree(d, b, c)).not.toEqual(key);
  });

  it('binds the public keys, not only their product', () => {
    const scaled = ({ secretKey }, factor) => ({
      publicKey: tripartite.getPublicKey(Fr.fromBytes(secretKey).mul(factor).toBytes()),
    });
    expect(agree(a, scaled(b, -1), scaled(c, -1))).not.toEqual(agree(a, b, c));
  });

  it('takes info and a length', () => {
    const key = agree(a, b, c, { info: 'chat', length: 64 });
    expect(agree(b, a, c, { info: text('chat'), length: 64 })).toEqual(key);
    expect(key).toHaveLength(64);
    expect(agree(a, b, c, { length: 64 })).not.toEqual(key);
    for (const length of [0, 8161]) {
      expectError(() => agree(a, b, c, { length }), 'INVALID_ARGUMENT');
    }
  });

  it('refuses inconsistent keys, also two whose errors cancel', () => {
    const [high, low] = [forged(g.mul(6), h.mul(5)), forged(g.mul(7), h.mul(8))];
    expectError(() => agree(a, high, c), 'INVALID_PUBLIC_KEY', /^peerA is inconsistent/);
    expectError(() => agree(a, b, high), 'INVALID_PUBLIC_KEY', /^peerB is inconsistent/);
    expectError(() => agree(a, high, low), 'INVALID_PUBLIC_KEY', /inconsistent/);
  });

  it('refuses the identity, repeated keys and malformed ones', () => {
    const identity = forged(G1.identity(), G2.identity());
    expectError(() => agree(a, identity, c), 'IDENTITY_POINT', /^peerA/);
    expectError(() => agree(a, b, identity), 'IDENTITY_POINT', /^peerB/);
    expectError(() => agree(a, b, b), 'INVALID_PUBLIC_KEY', /must differ/);
    expectError(() => agree(a, a, b), 'INVALID_PUBLIC_KEY', /must differ/);
    const cut = { publicKey: c.publicKey.subarray(0, -1) };
    expectError(() => agree(a, b, cut), 'INVALID_PUBLIC_KEY', /bytes long/);
    expectError(() => agree({ secretKey: new Uint8Array(keySize) }, b, c), 'INVALID_SECRET_KEY');
  });
});
