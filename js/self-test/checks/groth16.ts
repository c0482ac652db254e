// Proving is sums of multiples, which the groups' checks cover, and the two kernels here.
import {
  bigIntToLittleEndian,
  concatBytes,
  equalBytes,
  littleEndianToBigInt,
} from '../../core/bytes.js';
import type { Curve, Group } from '../../core/internal.js';
import { accepted } from '../../core/refusals.js';
import type { CurveName, GroupName, Point } from '../../core/types.js';
import { once } from '../../core/value.js';
import { createGroth16 } from '../../proofs/groth16/index.js';
import { pointToJson } from '../../proofs/groth16/json.js';
import type { Groth16PointInput } from '../../proofs/groth16/types.js';
import type { Check, Result } from '../check.js';
import { cycle, samplePoints, sampleScalars } from '../samples.js';
import type { Subject } from '../subject.js';

const ROWS = 64;
/** Enough for the subgroup check by random sums. */
const KEY_POINTS = 256;

/** A proof that is simulated from the logarithms of its key, and so needs no circuit. */
export function simulatedClaim(curve: Curve) {
  const [alpha, beta, gamma, delta, constant, input, signal, a, b] = sampleScalars(curve, 9);
  const rest = a * b - alpha * beta - (constant + signal * input) * gamma;
  const toJson = (point: Point) => pointToJson<Groth16PointInput, CurveName>(curve, point);
  const inG1 = (logarithm: bigint) => toJson(curve.G1.generator().mul(logarithm));
  const inG2 = (logarithm: bigint) => toJson(curve.G2.generator().mul(logarithm));
  const c = curve.Fr.from(rest).div(delta).toBigInt();
  const key = {
    vk_alpha_1: inG1(alpha),
    vk_beta_2: inG2(beta),
    vk_gamma_2: inG2(gamma),
    vk_delta_2: inG2(delta),
    IC: [inG1(constant), inG1(input)],
  };
  return { key, signal, proof: { pi_a: inG1(a), pi_b: inG2(b), pi_c: inG1(c) } };
}

/** Points as a .zkey stores them, in Montgomery's form. */
function storedPoints<G extends GroupName>(curve: Curve, group: Group<CurveName, G>): Uint8Array {
  const { p, fpBytes } = curve;
  const plain = group.pack(samplePoints(curve, group, 4), 'points');
  const stored = Array.from({ length: plain.length / fpBytes }, (_, i) => {
    const coordinate = littleEndianToBigInt(plain.subarray(i * fpBytes, (i + 1) * fpBytes));
    return bigIntToLittleEndian((coordinate << BigInt(8 * fpBytes)) % p, fpBytes);
  });
  return concatBytes(cycle([concatBytes(stored)], KEY_POINTS / 4));
}

/** Matrices that give row i the witness's value i in A, and its value `ROWS` + i in B. */
function matrixEntries({ r, fr }: Curve): Uint8Array {
  const one = bigIntToLittleEndian((1n << BigInt(16 * fr.size)) % r, fr.size);
  const entries = Array.from({ length: 2 * ROWS }, (_, column) => {
    const place = [Math.floor(column / ROWS), column % ROWS, column];
    return [...place.map((index) => bigIntToLittleEndian(BigInt(index), 4)), one];
  });
  return concatBytes(entries.flat());
}

export function groth16Checks({ curve, proofs }: Subject): Check[] {
  const groth16 = createGroth16(curve, proofs);
  const claim = once(() => simulatedClaim(curve));
  const entries = matrixEntries(curve);
  const witness = curve.fr.pack(sampleScalars(curve, 2 * ROWS), 'witness');

  function verification(): Result[] {
    const { key, signal, proof } = claim();
    return [signal, signal - 1n].map((each) => groth16.verify(key, [each], proof));
  }

  const quotient = (): Result[] => [
    curve.fr.vectorFromPlain(proofs.exports.groth16_quotient(entries, ROWS, witness)),
  ];

  function keyPoints<G extends GroupName>(group: Group<CurveName, G>): Check {
    const stored = once(() => storedPoints(curve, group));
    const randomWords = concatBytes(cycle([witness], 2)).subarray(0, 8 * KEY_POINTS);
    function run(): Result[] {
      const [checked, trusted] = [
        proofs.exports.stored_points_in_subgroup(group.name, stored(), randomWords),
        proofs.exports.stored_points_on_curve(group.name, stored()),
      ].map((reply) => accepted(reply, 'a sample point'));
      if (!equalBytes(checked, trusted)) return [false];
      return [group.vectorFromPlain(checked).toBytes({ compressed: false })];
    }
    return { name: `Groth16 key points in ${group.name}`, rounds: 6, run };
  }

  return [
    { name: 'Groth16 verification', rounds: 12, run: verification },
    { name: 'Groth16 quotient', rounds: 120, run: quotient },
    keyPoints(curve.g1),
    keyPoints(curve.g2),
  ];
}
