// Writes a circuit's .zkey and .wtns. The setup's secrets come from a seed, so anyone who has the
// seed can forge proofs: this is for samples, tests and benchmarks, where a ceremony takes too long.
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Circuit } from './circuits.js';

type Coordinate = bigint | { c0: bigint; c1: bigint };

interface Group {
  generator(): { mul(scalar: bigint): { toAffine(): { x: Coordinate; y: Coordinate } | null } };
}

/** The entry of BN254 or of BLS12-381. */
export interface SetupCurve {
  readonly G1: Group;
  readonly G2: Group;
}

/** A circuit's proving key and witness. */
export interface CircuitFiles {
  readonly zkey: Uint8Array;
  readonly wtns: Uint8Array;
}

const SCALAR_BYTES = 32;

const integer = (value: bigint | number, length = 4) =>
  hexToBytes(value.toString(16).padStart(2 * length, '0')).reverse();

/** Unlike `concatBytes`, this takes more parts than a call has room for. */
function join(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length <= 1024) return concatBytes(...parts);
  const middle = parts.length >> 1;
  return concatBytes(join(parts.slice(0, middle)), join(parts.slice(middle)));
}

function container(kind: string, version: number, sections: Uint8Array[][]): Uint8Array {
  const numbered = sections
    .map(join)
    .flatMap((section, i) => [integer(i + 1), integer(section.length, 8), section]);
  return join([utf8ToBytes(kind), integer(version), integer(sections.length), ...numbered]);
}

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent === 0n) return 1n;
  const half = power((base * base) % modulus, exponent >> 1n, modulus);
  return exponent & 1n ? (half * base) % modulus : half;
}

/** The Lagrange polynomials of the `size`th roots of unity, at τ: ωⁱ·(τⁿ − 1) / (n·(τ − ωⁱ)). */
function lagrangeBasis(size: number, tau: bigint, r: bigint): bigint[] {
  // 5 is the least non-residue on both curves, which makes these the roots that snarkjs uses.
  const root = power(5n, (r - 1n) / BigInt(size), r);
  const [roots, products] = [[1n], [BigInt(size)]];
  for (let i = 0; i < size; i++) {
    roots.push((roots[i] * root) % r);
    products.push((products[i] * (tau + r - roots[i])) % r);
  }
  // One inversion serves all the denominators.
  let inverse = power(products[size], r - 2n, r) * (power(tau, BigInt(size), r) - 1n);
  const inverseSize = power(BigInt(size), r - 2n, r);
  const basis = Array<bigint>(size);
  for (let i = size - 1; i >= 0; i--) {
    basis[i] = (inverse * products[i] * roots[i] * inverseSize) % r;
    inverse = (inverse * (tau + r - roots[i])) % r;
  }
  return basis;
}

/** The base field's prime, which is y + (−y) for any point. */
function basePrime({ G1 }: SetupCurve): bigint {
  const y = (scalar: bigint) => G1.generator().mul(scalar).toAffine()?.y as bigint;
  return y(1n) + y(-1n);
}

/** The .zkey of a circuit, from the setup whose secrets `seed` gives. */
export function insecureZkey(curve: SetupCurve, circuit: Circuit, seed: string): Uint8Array {
  const { r, publicCount, witness } = circuit;
  const mod = (value: bigint) => ((value % r) + r) % r;
  const [tau, alpha, beta, gamma, delta] = [0, 1, 2, 3, 4].map((i) =>
    mod(BigInt(`0x${bytesToHex(sha512(utf8ToBytes(`${seed}/${i}`)))}`)),
  );

  const p = basePrime(curve);
  const fpBytes = Math.ceil(p.toString(16).length / 2);
  const multiple = (group: Group, degree: number) => (scalar: bigint) => {
    const point = mod(scalar) === 0n ? null : group.generator().mul(scalar).toAffine();
    if (!point) return new Uint8Array(2 * degree * fpBytes);
    const numbers = [point.x, point.y].flatMap((c) => (typeof c === 'bigint' ? c : [c.c0, c.c1]));
    return join(numbers.map((number) => integer((number << BigInt(8 * fpBytes)) % p, fpBytes)));
  };
  const [g1, g2] = [multiple(curve.G1, 1), multiple(curve.G2, 2)];

  // A row for each public wire keeps their polynomials independent, as soundness needs.
  const rows = [...circuit.constraints];
  for (let wire = 0; wire <= publicCount; wire++) rows.push([[[wire, 1n]], [], []]);
  const domainSize = 2 ** Math.ceil(Math.log2(rows.length));

  const basis = lagrangeBasis(domainSize, tau, r);
  const [a, b, c] = [0, 1, 2].map(() => witness.map(() => 0n));
  const entries: Uint8Array[] = [];
  rows.forEach((constraint, row) => {
    [a, b, c].forEach((atTau, matrix) => {
      for (const [wire, coefficient] of constraint[matrix]) {
        atTau[wire] = mod(atTau[wire] + coefficient * basis[row]);
        if (atTau === c) continue;
        const stored = integer(mod(coefficient << BigInt(16 * SCALAR_BYTES)), SCALAR_BYTES);
        entries.push(join([integer(matrix), integer(row), integer(wire), stored]));
      }
    });
  });

  const [overGamma, overDelta] = [gamma, delta].map((secret) => power(secret, r - 2n, r));
  const combined = witness.map((_, wire) => beta * a[wire] + alpha * b[wire] + c[wire]);
  const oddBasis = lagrangeBasis(2 * domainSize, tau, r).filter((_, i) => i % 2 === 1);
  return container('zkey', 1, [
    [integer(1)],
    [
      join([
        integer(fpBytes),
        integer(p, fpBytes),
        integer(SCALAR_BYTES),
        integer(r, SCALAR_BYTES),
      ]),
      join([integer(witness.length), integer(publicCount), integer(domainSize)]),
      join([g1(alpha), g1(beta), g2(beta), g2(gamma), g1(delta), g2(delta)]),
    ],
    combined.slice(0, publicCount + 1).map((value) => g1(value * overGamma)),
    [integer(entries.length), ...entries],
    a.map(g1),
    b.map(g1),
    b.map(g2),
    combined.slice(publicCount + 1).map((value) => g1(value * overDelta)),
    oddBasis.map((value) => g1(value * overDelta)),
    // The ceremony's record: a hash, and no contributions.
    [new Uint8Array(64), integer(0)],
  ]);
}

/** The .wtns of a circuit's values. */
export function witnessFile({ r, witness }: Pick<Circuit, 'r' | 'witness'>): Uint8Array {
  return container('wtns', 2, [
    [integer(SCALAR_BYTES), integer(r, SCALAR_BYTES), integer(witness.length)],
    witness.map((value) => integer(value, SCALAR_BYTES)),
  ]);
}

/** Both files of a circuit. */
export function circuitFiles(curve: SetupCurve, circuit: Circuit, seed = 'sample'): CircuitFiles {
  return { zkey: insecureZkey(curve, circuit, seed), wtns: witnessFile(circuit) };
}
