// One shape for every library's groups, so that each operation is defined once.
import type { CurveName } from 'millerloop';

/** A value of some library. Only that library's functions ever see it. */
export type Opaque = never;

/** Affine coordinates over Fp: x then y, each with c0 before c1. */
export type Coordinates = bigint[];

export interface GroupOperations {
  /** The point, in the form that decoding leaves it in. */
  import(coordinates: Coordinates): unknown;
  export(point: Opaque): Coordinates;
  add(a: Opaque, b: Opaque): unknown;
  sub(a: Opaque, b: Opaque): unknown;
  neg(a: Opaque): unknown;
  mul(point: Opaque, scalar: Opaque): unknown;
  /** Only for libraries whose suite is RFC 9380's, under the DST below. */
  hash?(message: Uint8Array): unknown;
  /** The library's own compressed form. Decoding checks the subgroup. */
  encode?(point: Opaque): unknown;
  decode?(bytes: Opaque): unknown;
}

export interface Library {
  scalar(value: bigint): unknown;
  /** For `mul`, if that does not take what `scalar` gives. */
  multiplier?(value: bigint): unknown;
  fr: Record<'add' | 'sub' | 'neg' | 'mul' | 'div' | 'inv', (a: Opaque, b: Opaque) => unknown> & {
    export(a: Opaque): bigint;
  };
  G1: GroupOperations;
  G2: GroupOperations;
  gt: Record<'mul' | 'div' | 'inv' | 'pow', (a: Opaque, b: Opaque) => unknown> & {
    /** The coefficients over Fp, in ascending order. */
    export(element: Opaque): bigint[];
  };
  pairing(p: Opaque, q: Opaque): unknown;
  pairingProduct(pairs: [Opaque, Opaque][]): unknown;
}

/** Loads a library for a curve, or gives `undefined` if it lacks that curve. */
export type Loader = (curve: CurveName) => Promise<Library | undefined>;

/** mcl-wasm has this tag built in. */
export const dstOf = (group: 'G1' | 'G2') => `BLS_SIG_BLS12381${group}_XMD:SHA-256_SSWU_RO_POP_`;
