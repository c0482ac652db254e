// The lab's wasm module. Points go in, and values of GT come out, in forms that every build shares.
import { isAllZero } from '../core/bytes.js';
import { WasmModule } from '../core/module.js';
import type * as api from '../core/types.js';
import { curve } from '../curves/bn254.js';
import { embedded } from '../generated/bn254/lab.js';
import { labGlue } from '../generated/glue/lab.js';

/** A point of BN254's G1. */
export type G1 = api.Point<'bn254', 'G1'>;
/** A point of BN254's G2. */
export type G2 = api.Point<'bn254', 'G2'>;
/** An element of BN254's GT. */
export type GT = api.GT<'bn254'>;

export const lab = /* @__PURE__ */ new WasmModule('bn254', labGlue, embedded);

/** The plain forms of a pairing's arguments, or `undefined` if either is the identity. */
export function readPair(p: unknown, q: unknown): [Uint8Array, Uint8Array] | undefined {
  const plain: [Uint8Array, Uint8Array] = [curve.g1.toPlain(p, 'p'), curve.g2.toPlain(q, 'q')];
  return plain.some(isAllZero) ? undefined : plain;
}
