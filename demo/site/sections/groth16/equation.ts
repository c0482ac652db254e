// The terms of the verifier's equation, computed apart so that they can be drawn. The verdict
// itself comes from groth16.verify.
import type { Entry } from '../../../../bench/curves.js';
import { fingerprint } from '../../worker/values.js';

type PointJson = (string | string[])[];

export type KeyJson = Record<`vk_${'alpha_1' | 'beta_2' | 'gamma_2' | 'delta_2'}`, PointJson> & {
  IC: PointJson[];
};
export type ProofJson = Record<'pi_a' | 'pi_b' | 'pi_c', PointJson>;

function readPoint<P>(group: { identity(): P; fromAffine(point: never): P }, json: PointJson): P {
  if (json.length === 3 && [json[2]].flat().every((part) => BigInt(part) === 0n)) {
    return group.identity();
  }
  const [x, y] = json.map((part) =>
    Array.isArray(part) ? { c0: BigInt(part[0]), c1: BigInt(part[1]) } : BigInt(part),
  );
  return group.fromAffine({ x, y } as never);
}

/** A term that malformed input leaves without a value is left blank. */
function unlessMalformed<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch {
    return undefined;
  }
}

export function equationTerms(entry: Entry, key: KeyJson, proof: ProofJson, signals: string[]) {
  const { Fr, G1, G2, pairing } = entry;
  const pair = (p: PointJson, q: PointJson) =>
    unlessMalformed(() => pairing(readPoint(G1, p), readPoint(G2, q)));

  const fixed = pair(key.vk_alpha_1, key.vk_beta_2);
  const inputs = unlessMalformed(() => {
    if (!signals.every((signal) => /^(\d+|0x[\da-f]+)$/i.test(signal))) return undefined;
    const weights = [1n, ...signals.map(BigInt)];
    if (weights.some((weight) => weight >= Fr.ORDER)) return undefined;
    const points = key.IC.map((point) => readPoint(G1, point));
    return pairing(G1.msm(points, weights), readPoint(G2, key.vk_gamma_2));
  });
  const rest = pair(proof.pi_c, key.vk_delta_2);
  const left = pair(proof.pi_a, proof.pi_b);
  const right = fixed && inputs && rest && fixed.mul(inputs).mul(rest);
  const print = (term: typeof left) => term && fingerprint(term);
  const points = [
    unlessMalformed(() => fingerprint(readPoint(G1, proof.pi_a))),
    unlessMalformed(() => fingerprint(readPoint(G2, proof.pi_b))),
  ];
  const factors = [fixed, inputs, rest].map(print);
  return { points, left: print(left), right: print(right), factors };
}

export type Terms = ReturnType<typeof equationTerms>;
