import { sample, sectionStart } from '../groth16/support.js';

/**
 * For each class of a curve entry: a value, the same value reached another way, and another value.
 * The keys of Groth16 need the sample circuit, which two curves have.
 */
export function valuesOf({ name, entry }) {
  const { Fr, FrVector, G1, G1Vector, G2, G2Vector, GT, groth16, kzg, millerLoop } = entry;
  const [p, q, e] = [G1.generator(), G2.generator(), GT.generator()];
  const points = (g) => ({
    value: g.mul(3).precompute(),
    same: g.double().add(g),
    other: g.mul(3).neg(),
  });
  const vectors = (Vector, [a, b]) => ({
    value: Vector.from([a, b]),
    same: Vector.fromBytes(Vector.from([a, b]).toBytes()),
    other: Vector.from([b, a]),
  });
  const setup = (tau, size = 2) => kzg.Setup.insecureFromSecret(tau, size);
  const values = {
    Fr: { value: Fr.from(-1), same: Fr.from(Fr.ORDER - 2n).add(1), other: Fr.from(1) },
    G1: points(p),
    G2: points(q),
    'the identity': { value: G1.identity(), same: p.mul(5).sub(p.mul(5)), other: p },
    GT: { value: e.pow(2), same: e.mul(e), other: e.pow(-2) },
    CompressedGT: { value: e.compress(2), same: e.compress(3), other: e.inv().compress(2) },
    MillerLoopResult: {
      value: millerLoop([[p.double(), q]]),
      same: millerLoop([[p, q.double()]]),
      other: millerLoop([[p, q]]),
    },
    FrVector: vectors(FrVector, [1, 2]),
    G1Vector: vectors(G1Vector, [p, G1.identity()]),
    G2Vector: vectors(G2Vector, [q, q.double()]),
    Setup: { value: setup(5), same: setup(5n), other: setup(6) },
    'a longer Setup': { value: setup(5), same: setup(5), other: setup(5, 3) },
    VerifierKey: {
      value: setup(5).verifierKey(),
      same: setup(5, 3).verifierKey(),
      other: setup(6).verifierKey(),
    },
  };
  if (name !== 'bn254' && name !== 'bls12-381') return values;

  const { key, zkey } = sample(name);
  const load = (file) => groth16.loadProvingKey(file, { trusted: true });
  return {
    ...values,
    PreparedKey: {
      value: groth16.prepare(key),
      same: groth16.prepare(JSON.stringify(key)),
      other: groth16.prepare({ ...key, IC: key.IC.toReversed() }),
    },
    ProvingKey: { value: load(zkey), same: load(zkey.slice()), other: load(withOtherRow(zkey)) },
  };
}

/** The key with one coefficient of its circuit changed. */
function withOtherRow(zkey) {
  const changed = zkey.slice();
  changed[sectionStart(zkey, 4) + 4 + 12] ^= 1;
  return changed;
}

/** A copy of `bytes` whose memory has been transferred away. */
export function detached(bytes = Uint8Array.of(1, 2, 3)) {
  const copy = new Uint8Array(bytes);
  structuredClone(copy.buffer, { transfer: [copy.buffer] });
  return copy;
}
