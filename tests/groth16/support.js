import { readFileSync } from 'node:fs';
import * as bls12381 from 'millerloop/bls12-381';
import * as bn254 from 'millerloop/bn254';
import { curve as bls12381Curve } from '../../js/curves/bls12-381.ts';
import { curve as bn254Curve } from '../../js/curves/bn254.ts';

/** The curves that snarkjs has. `label` is its name for each. */
export const SNARKJS_CURVES = [
  { name: 'bn254', label: 'bn128', entry: bn254, p: bn254Curve.p },
  { name: 'bls12-381', label: 'bls12381', entry: bls12381, p: bls12381Curve.p },
];

export function sampleFile(curve, file) {
  const url = new URL(`../../docs/samples/groth16/${curve}/${file}`, import.meta.url);
  return new Uint8Array(readFileSync(url));
}

/** Fresh copies of a curve's sample files. */
export function sample(curve) {
  const json = (file) => JSON.parse(new TextDecoder().decode(sampleFile(curve, file)));
  return {
    key: json('verification_key.json'),
    proof: json('proof.json'),
    publicSignals: json('public.json'),
    zkey: sampleFile(curve, 'circuit.zkey'),
    wtns: sampleFile(curve, 'witness.wtns'),
  };
}

export const view = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Where a section's content starts in a .zkey or a .wtns. Its length is the 8 bytes before. */
export function sectionStart(file, number) {
  for (let at = 12; ; at += 12 + view(file).getUint32(at + 4, true)) {
    if (view(file).getUint32(at, true) === number) return at + 12;
  }
}

export function littleEndian(value, length) {
  return Buffer.from(value.toString(16).padStart(2 * length, '0'), 'hex').reverse();
}

/** A point of a group's curve that is outside the subgroup, as the numbers of x and then y. */
export async function outsideSubgroup(curve, group) {
  const noble =
    curve === 'bn254'
      ? (await import('@noble/curves/bn254.js')).bn254
      : (await import('@noble/curves/bls12-381.js')).bls12_381;
  const { Point } = noble[group];
  const field = Point.Fp;
  for (let x = field.ONE; ; x = field.add(x, field.ONE)) {
    const square = field.add(field.mul(field.sqr(x), x), Point.CURVE().b);
    const norm = group === 'G1' ? square : square.c0 ** 2n + square.c1 ** 2n;
    const { Fp } = noble.fields;
    if (Fp.pow(Fp.create(norm), (Fp.ORDER - 1n) / 2n) !== 1n) continue;
    const y = field.sqrt(square);
    return group === 'G1' ? [x, y] : [x.c0, x.c1, y.c0, y.c1];
  }
}
