import type { bls12_381 } from '@noble/curves/bls12-381.js';
import { dstOf, type GroupOperations, type Loader } from './library.js';

type Noble = typeof bls12_381;
type Point = Noble['G1']['Point']['BASE'];

/** The bigints of a nested object, in the order of their keys. */
const flatten = (value: unknown): bigint[] =>
  typeof value === 'bigint'
    ? [value]
    : Object.entries(value as object)
        .toSorted(([a], [b]) => a.localeCompare(b))
        .flatMap(([, part]) => flatten(part));

export const loadNoble: Loader = async (curve) => {
  if (curve !== 'bls12-381' && curve !== 'bn254') return undefined;
  const noble =
    curve === 'bn254'
      ? ((await import('@noble/curves/bn254.js')).bn254 as unknown as Noble)
      : (await import('@noble/curves/bls12-381.js')).bls12_381;
  const { Fr, Fp12 } = noble.fields;

  function group(name: 'G1' | 'G2'): GroupOperations {
    const group = noble[name] as Noble['G1'];
    const bls12Only: Partial<GroupOperations> = {
      hash: (message) => group.hashToCurve(message, { DST: dstOf(name) }),
      encode: (point: Point) => point.toBytes(),
      decode: (bytes) => group.Point.fromBytes(bytes),
    };
    return {
      import: ([a, b, c, d]) =>
        group.Point.fromAffine(
          name === 'G1' ? { x: a, y: b } : ({ x: { c0: a, c1: b }, y: { c0: c, c1: d } } as never),
        ),
      export: (point: Point) => flatten(point.toAffine()),
      add: (a: Point, b: Point) => a.add(b),
      sub: (a: Point, b: Point) => a.subtract(b),
      neg: (a: Point) => a.negate(),
      mul: (point: Point, scalar: bigint) => point.multiply(scalar),
      ...(curve === 'bls12-381' && bls12Only),
    };
  }

  return {
    scalar: (value) => value,
    fr: {
      add: (a, b) => Fr.add(a, b),
      sub: (a, b) => Fr.sub(a, b),
      neg: (a) => Fr.neg(a),
      div: (a, b) => Fr.div(a, b),
      mul: (a, b) => Fr.mul(a, b),
      inv: (a) => Fr.inv(a),
      export: (a) => a,
    },
    G1: group('G1'),
    G2: group('G2'),
    gt: {
      div: (a, b) => Fp12.mul(a, Fp12.conjugate(b)),
      inv: (a) => Fp12.conjugate(a),
      mul: (a, b) => Fp12.mul(a, b),
      pow: (a, b) => Fp12.pow(a, b),
      export: flatten,
    },
    pairing: (p, q) => noble.pairing(p, q),
    pairingProduct: (pairs) => noble.pairingBatch(pairs.map(([g1, g2]) => ({ g1, g2 }))),
  };
};
