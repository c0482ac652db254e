// A worker's side of blob work.
import { MillerloopError } from '../core/errors.js';
import type { Curve } from '../core/internal.js';
import type { Proofs } from '../core/wasm.js';
import type { SetupPoints } from '../ethereum/points.js';
import { createProver } from '../ethereum/prover.js';
import type { BlobKzg, BlobSizes } from '../ethereum/types.js';
import { createVerifier } from '../ethereum/verifier.js';

export type BlobMethod = Exclude<keyof BlobKzg, keyof BlobSizes> | 'precompute';

type Lists = { [List in keyof SetupPoints]?: Uint8Array };

export interface BlobCall {
  /** Names the setup. */
  readonly setup: number;
  /** Those of the setup's points that the method needs. */
  readonly lists: Lists;
  readonly method: BlobMethod;
  readonly args: unknown[];
  /** Where this part of a batch starts in the caller's lists. */
  readonly first: number;
}

/** Tables are large, so a worker keeps those of one setup. */
let latest: { setup: number; lists: Lists; methods: Record<BlobMethod, unknown> } | undefined;

function load(curve: Curve<'bls12-381'>, proofs: Proofs, setup: number) {
  const list = (name: keyof Lists) => () => latest?.lists[name] as Uint8Array;
  const points = { verifier: list('verifier'), lagrange: list('lagrange'), cells: list('cells') };
  const { methods, precompute } = createProver(curve, proofs, points);
  const all = { ...createVerifier(curve, proofs, points), ...methods, precompute };
  return { setup, lists: {}, methods: all };
}

export function blob({ curve, proofs }: { curve: Curve; proofs: Proofs }, call: BlobCall): unknown {
  if (latest?.setup !== call.setup) {
    latest = load(curve as unknown as Curve<'bls12-381'>, proofs, call.setup);
  }
  latest.lists = call.lists;
  try {
    return (latest.methods[call.method] as (...args: unknown[]) => unknown)(...call.args);
  } catch (error) {
    if (!(error instanceof MillerloopError)) throw error;
    const message = error.message.replace(/\[(\d+)]/, (_, at) => `[${call.first + Number(at)}]`);
    throw new MillerloopError(error.code, message);
  }
}
