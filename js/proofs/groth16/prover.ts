// Groth's prover (2016/260, section 3.2), in parts that share no state, so that each can run in
// another worker: the quotient, one sum of multiples for each query, and the assembly.
import { littleEndianToBigInt } from '../../core/bytes.js';
import { MillerloopError } from '../../core/errors.js';
import type { Curve, Group } from '../../core/internal.js';
import type { CurveName, GroupName, Point } from '../../core/types.js';
import { unlessInvalid } from '../../core/verdict.js';
import type { Proofs } from '../../core/wasm.js';
import { checkClaim } from './claim.js';
import { pointToJson, snarkjsName } from './json.js';
import type { LoadedKey } from './proving-key.js';
import type { Groth16Result } from './types.js';
import { holds } from './verifier.js';
import type { Circuit, QUERIES, Query } from './zkey.js';

/** Each query's points, weighted and summed. */
export type Sums<C extends CurveName> = { readonly [Q in Query]: Point<C, (typeof QUERIES)[Q]> };

/** The scalars of the query H: the values of A·B − C between the rows of the domain. */
export function quotient(proofs: Proofs, circuit: Circuit, witness: Uint8Array): Uint8Array {
  return proofs.exports.groth16_quotient(circuit.entries, circuit.domainSize, witness);
}

/** The scalars of the query C: the witness without the constant and the public signals. */
export function privatePart<C extends CurveName>(key: LoadedKey<C>, witness: Uint8Array) {
  return witness.subarray(key.verifier.inputs.length * key.verifier.curve.fr.size);
}

/** Blinds the sums into a proof, and checks it: the key lacks what checking the witness needs. */
export function assemble<C extends CurveName>(
  key: LoadedKey<C>,
  witness: Uint8Array,
  sums: Sums<C>,
): Groth16Result<C> {
  const { verifier } = key;
  const { curve } = verifier;
  const [r, s] = [curve.Fr.random(), curve.Fr.random()];
  const a = sums.A.add(verifier.alpha).add(key.delta1.mul(r));
  const b = sums.B2.add(verifier.beta).add(verifier.delta.mul(s));
  // The paper's r·s·δ cancels against the blinding of B in G1, so both are left out.
  const c = sums.C.add(sums.H).add(a.mul(s)).add(sums.B1.add(key.beta1).mul(r));
  curve.fr.wipe(r, s);

  const signals = Array.from({ length: verifier.inputs.length - 1 }, (_, i) =>
    littleEndianToBigInt(witness.subarray((i + 1) * curve.fr.size, (i + 2) * curve.fr.size)),
  );
  // A key that was trusted in error could have led these points out of their subgroups.
  const claim = unlessInvalid(() =>
    checkClaim(curve, {
      signals,
      a: curve.g1.toPlain(a, 'a'),
      b: curve.g2.toPlain(b, 'b'),
      c: curve.g1.toPlain(c, 'c'),
    }),
  );
  if (!claim) {
    throw new MillerloopError('INVALID_KEY', 'The trusted key has a point outside its subgroup');
  }
  if (!holds(verifier, claim)) {
    throw new MillerloopError(
      'INVALID_WITNESS',
      "wtns does not satisfy the key's circuit, or the key is damaged",
    );
  }
  return {
    proof: {
      pi_a: pointToJson(curve, a),
      pi_b: pointToJson(curve, b),
      pi_c: pointToJson(curve, c),
      protocol: 'groth16',
      curve: snarkjsName(curve.name),
    },
    publicSignals: signals.map(String),
  };
}

/** Runs every part on this thread. */
export function prove<C extends CurveName>(
  curve: Curve<C>,
  proofs: Proofs,
  key: LoadedKey<C>,
  witness: Uint8Array,
): Groth16Result<C> {
  const sum = <G extends GroupName>(group: Group<C, G>, query: Query, scalars: Uint8Array) =>
    group.Point.msm(group.vectorFromPlain(key.queries[query]), curve.fr.vectorFromPlain(scalars));

  const h = quotient(proofs, key.circuit, witness);
  const H = sum(curve.g1, 'H', h);
  h.fill(0);
  return assemble(key, witness, {
    A: sum(curve.g1, 'A', witness),
    B1: sum(curve.g1, 'B1', witness),
    B2: sum(curve.g2, 'B2', witness),
    C: sum(curve.g1, 'C', privatePart(key, witness)),
    H,
  });
}
