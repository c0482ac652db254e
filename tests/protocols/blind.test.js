import { deriveChildKey } from 'millerloop/ethereum';
import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { curves, flipped, hex, join, text } from './curves.js';

describe.each(curves)('blind signatures on $name', ({ name, entry }) => {
  const { G1, G2, blind, bls, ibe, schnorr, threshold, tripartite, vrf } = entry;
  const message = text('token');
  const { secretKey, publicKey } = blind.keyPair();
  const { request, state } = blind.request(message);
  const response = blind.sign(secretKey, request);
  const suite = bls.suite({ signatures: 'G1', scheme: 'pop' });

  it('gives one signature, whatever the signer saw', () => {
    const signature = blind.finish(publicKey, state, response);
    expect(blind.verify(publicKey, message, signature)).toBe(true);
    expect(blind.getPublicKey(hex(secretKey))).toEqual(publicKey);

    const again = blind.request(message);
    expect(again.request).not.toEqual(request);
    const answer = blind.sign(secretKey, again.request);
    expect(blind.finish(hex(publicKey), hex(again.state), hex(answer))).toEqual(signature);
  });

  it('answers false for anything else', () => {
    const signature = blind.finish(publicKey, state, response);
    expect(blind.verify(publicKey, text('other'), signature)).toBe(false);
    expect(blind.verify(blind.keyPair().publicKey, message, signature)).toBe(false);
    expect(blind.verify(publicKey, message, response)).toBe(false);
    expect(blind.verify(publicKey, message, flipped(signature, 3))).toBe(false);
    expect(blind.verify(publicKey.subarray(5), message, signature)).toBe(false);
    const identityKey = join(publicKey.subarray(0, 5), G2.identity().toBytes());
    expect(blind.verify(identityKey, message, G1.identity())).toBe(false);
  });

  it('refuses a response under another key or to another request', () => {
    const tracing = blind.sign(blind.keyPair().secretKey, request);
    for (const bad of [tracing, request, G1.identity()]) {
      expectError(() => blind.finish(publicKey, state, bad), 'INVALID_SIGNATURE');
    }
    const other = blind.request(message).state;
    expectError(() => blind.finish(publicKey, other, response), 'INVALID_SIGNATURE');
    expectError(() => blind.finish(publicKey, request, response), 'INVALID_ARGUMENT', /^state/);
    expectError(() => blind.sign(secretKey, G1.identity()), 'IDENTITY_POINT');
  });

  it('has keys that no other protocol takes', () => {
    const peers = [tripartite.keyPair().publicKey, tripartite.keyPair().publicKey];
    for (const use of [
      (key) => suite.getPublicKey(key),
      (key) => suite.sign(key, message),
      (key) => suite.popProve(key),
      (key) => threshold.split(suite, key, { threshold: 2, shares: 3 }),
      (key) => threshold.signShare(suite, { id: 1, secretKey: key }, message),
      (key) => vrf.prove(key, message),
      (key) => schnorr.prove(G1.generator(), key, 'context'),
      (key) => tripartite.sharedKey(key, ...peers),
      (key) => ibe.extract(key, 'identity'),
      (key) => deriveChildKey(key, 0),
    ]) {
      expectError(() => use(secretKey), 'INVALID_SECRET_KEY', /blind-signing key/);
    }
    expectError(() => ibe.encrypt(publicKey, 'identity', message), 'INVALID_LENGTH');
    const stripped = suite.sign(secretKey.subarray(5), message);
    expect(suite.verify(publicKey.subarray(5), message, stripped)).toBe(true);
    expect(suite.verify(publicKey, message, stripped)).toBe(false);
  });

  it('takes no key of another protocol, curve or version', () => {
    const foreign = curves.find((curve) => curve.name !== name).entry.blind.keyPair().secretKey;
    expectError(() => blind.sign(suite.keyGen(), request), 'INVALID_SECRET_KEY', /header/);
    expectError(() => blind.sign(foreign, request), 'INVALID_SECRET_KEY', /another curve/);
    expectError(() => blind.sign(secretKey.with(3, 2), request), 'INVALID_SECRET_KEY', /version 2/);
  });
});
