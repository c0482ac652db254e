import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import { Fr, FrVector, G1, G1Vector, G2, GT, MillerloopError, backend } from 'millerloop';
import { bytesToHex, hexToBytes, millerLoop, pairing, pairingCheck, utf8ToBytes } from 'millerloop';
import * as other from 'millerloop/bls12-377';
import { describe, expect, it } from 'vitest';
import { CURVES } from '../support/curves.js';
import { expectError } from '../support/errors.js';

const p = () => G1.generator().mul(7);

it('runs on the backend under test', () => {
  expect(backend()).toBe(process.env.MILLERLOOP_BACKEND);
});

it('exports the same names from every curve entry', () => {
  for (const { entry } of CURVES) expect(Object.keys(entry)).toEqual(Object.keys(other));
});

describe('bytes', () => {
  it('may be hex, a Buffer, a subarray, or from another realm', () => {
    const [bytes, hex] = [p().toBytes(), p().toHex()];
    const padded = Uint8Array.of(9, 9, 9, ...bytes, 9);
    const foreign = runInNewContext('Uint8Array.from(bytes)', { bytes });
    const forms = [hex, `0x${hex}`, `0X${hex.toUpperCase()}`, Buffer.from(bytes), foreign];
    for (const form of [...forms, padded.subarray(3, -1)]) expect(G1.fromBytes(form)).toEqual(p());
  });

  it('may be nothing else', () => {
    const bytes = p().toBytes();
    for (const bad of [
      [...bytes],
      bytes.buffer,
      new Int8Array(bytes),
      new DataView(bytes.buffer),
      5n,
    ]) {
      expectError(() => G1.fromBytes(bad), 'INVALID_TYPE', /^bytes must be a Uint8Array or a hex/);
    }
  });

  it('convert to and from hex, which has only hex digits', () => {
    const all = Uint8Array.from({ length: 256 }, (_, i) => i);
    expect(bytesToHex(all)).toBe(Buffer.from(all).toString('hex'));
    expect(hexToBytes(bytesToHex(all))).toEqual(all);
    expectError(() => hexToBytes('abc'), 'INVALID_HEX', /odd/);
    for (let code = 0; code < 600; code++) {
      const character = String.fromCharCode(code);
      if (/[0-9a-f]/i.test(character)) continue;
      if (character.trim())
        expectError(() => hexToBytes(`000${character}`), 'INVALID_HEX', /at 3$/);
      expectError(() => hexToBytes(`00${character}0`), 'INVALID_HEX', /at 2$/);
    }
  });

  it('are never shared with a value', () => {
    const source = Buffer.from(Fr.from(5).toBytes());
    const [element, vector] = [Fr.fromBytes(source), FrVector.fromBytes(source)];
    for (const bytes of [source, element.toBytes(), vector.toBytes(), G1.generator().toBytes()])
      bytes.fill(0);
    expect([element.toBigInt(), vector.at(0).toBigInt()]).toEqual([5n, 5n]);
    expect(G1.generator().toHex()).toMatch(/^97f1d3a7/);
  });
});

it('takes a message as bytes only, and a DST as either', () => {
  expectError(() => G1.hashToCurve('abcd', 'tag'), 'INVALID_TYPE', /utf8ToBytes.*hexToBytes/);
  const message = utf8ToBytes('abcd');
  expect(G1.hashToCurve(message, 'étiquette')).toEqual(
    G1.hashToCurve(message, utf8ToBytes('étiquette')),
  );
  expectError(() => G1.hashToCurve(message, ''), 'INVALID_ARGUMENT', /dst/);
  expectError(() => G1.hashToCurve(message), 'INVALID_TYPE', /dst/);
  expectError(() => G1.hashToCurve(message, 'tag', { hash: 'md5' }), 'INVALID_ARGUMENT', /hash/);
});

it('refuses text that UTF-8 cannot encode', () => {
  expect(bytesToHex(utf8ToBytes('\u{1f511}\ufffd'))).toBe('f09f9491efbfbd');
  expectError(() => utf8ToBytes('a\ud800'), 'INVALID_ARGUMENT', /surrogate/);
  expectError(() => G1.hashToCurve(new Uint8Array(), '\udc00a'), 'INVALID_ARGUMENT', /^dst/);
});

it("refuses another curve's or group's value, and names both", () => {
  const mistakes = [
    [() => p().add(G2.generator()), /other must be a bls12-381 G1 point, but is a bls12-381 G2/],
    [() => p().equals(other.G1.generator()), /bls12-381 G1 point, but is a bls12-377 G1/],
    [() => p().mul(other.Fr.from(1)), /scalar must be a bls12-381 Fr.*but is a bls12-377 Fr/],
    [() => pairing(p(), other.G2.generator()), /^q must be/],
    [() => GT.one().mul(other.GT.one()), /bls12-377 GT/],
    [() => GT.one().compress(2).mul(GT.one()), /CompressedGT/],
    [() => millerLoop([]).mul(other.millerLoop([])), /bls12-377 MillerLoopResult/],
    [() => G1.sum([p(), G2.generator()]), /points\[1\]/],
    [() => G2.sum(G1Vector.from([p()])), /G2Vector, but is a bls12-381 G1Vector/],
    [() => G1.msm([p()], other.FrVector.from([1])), /bls12-377 FrVector/],
    [() => p().add(Object.create(G1.prototype)), /other must be/],
    [() => new G1(new Uint8Array(400)), /static methods/],
  ];
  for (const [mistake, message] of mistakes) expectError(mistake, 'INVALID_TYPE', message);
  expect([p() instanceof G1, p() instanceof G2, p() instanceof other.G1]).toEqual([
    true,
    false,
    false,
  ]);
});

it('prints points, and hides scalars and GT elements', () => {
  const printers = [
    String,
    inspect,
    JSON.stringify,
    (value) => inspect({ value }, { showHidden: true }),
  ];
  const secret = Fr.from(0x1234567890abcdefn);
  const element = GT.generator();
  for (const print of printers) {
    expect(print(p())).toContain(p().toHex());
    for (const hidden of [secret, element, element.compress(2), millerLoop([])]) {
      expect(print(hidden)).toMatch(/bls12-381 \w+\(hidden\)/);
    }
    expect(print(FrVector.from([secret]))).toContain('FrVector(1 items)');
  }
  expect(inspect(secret, { customInspect: false, showHidden: true, getters: true })).not.toMatch(
    /1234567890abcdef|1311768467294899695|239, 205/,
  );
});

it('throws errors that are instances of MillerloopError and Error', () => {
  const error = expectError(() => Fr.fromBytes('ff'.repeat(32)), 'NON_CANONICAL');
  expect([error instanceof MillerloopError, error instanceof Error]).toEqual([true, true]);
  expect(error.message).not.toContain('ff');
});

it('refuses an oversized list at once', () => {
  const huge = new Array(2 ** 22 + 1);
  for (const call of [G1.sum, G1Vector.from, FrVector.from, pairingCheck]) {
    expectError(() => call(huge), 'LIMIT_EXCEEDED', /the limit is 4194304/);
  }
});
