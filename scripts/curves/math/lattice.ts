// Lattices for splitting a scalar along an endomorphism (Gallant, Lambert, Vanstone, CRYPTO 2001).
import {
  abs,
  bitLength,
  check,
  horner,
  mod,
  range,
  roundedQuotient,
  wordCount,
} from './integer.js';

type Vector = readonly bigint[];
type Matrix = readonly Vector[];

/** See `Lattice` in rust/pairing/src/group/lattice.rs. */
export interface Lattice {
  readonly basis: Matrix;
  readonly rounding: Vector;
  readonly bits: number;
}

const dot = (a: Vector, b: Vector) => a.reduce((sum, x, i) => sum + x * b[i], 0n);
const minor = (matrix: Matrix, row: number, column: number) =>
  matrix.toSpliced(row, 1).map((entries) => entries.toSpliced(column, 1));
const cofactor = (matrix: Matrix, row: number, column: number): bigint =>
  ((row + column) % 2 ? -1n : 1n) * determinant(minor(matrix, row, column));

function determinant(matrix: Matrix): bigint {
  if (matrix.length === 0) return 1n;
  return matrix[0].reduce((sum, entry, column) => sum + entry * cofactor(matrix, 0, column), 0n);
}

/** Lenstra, Lenstra and Lovász, kept in integers by using Gram determinants (Cohen, algorithm 2.6.7). */
function reduce(rows: Matrix): Matrix {
  const basis = [...rows];
  const gram = (left: Matrix, right: Matrix) =>
    determinant(left.map((a) => right.map((b) => dot(a, b))));
  const volume = (count: number) => gram(basis.slice(0, count), basis.slice(0, count));
  const projection = (k: number, j: number) =>
    gram([...basis.slice(0, j), basis[k]], basis.slice(0, j + 1));
  for (let k = 1; k < basis.length;) {
    for (let j = k - 1; j >= 0; j--) {
      const multiple = roundedQuotient(projection(k, j), volume(j + 1));
      basis[k] = basis[k].map((entry, i) => entry - multiple * basis[j][i]);
    }
    if (
      100n * (volume(k + 1) * volume(k - 1) + projection(k, k - 1) ** 2n) >=
      99n * volume(k) ** 2n
    ) {
      k++;
    } else {
      [basis[k - 1], basis[k]] = [basis[k], basis[k - 1]];
      k = Math.max(k - 1, 1);
    }
  }
  return basis;
}

/** A reduced basis of {v : Σ vᵢ eigenvalueⁱ = 0 mod r}, and what Babai's rounding needs. */
export function splittingLattice(r: bigint, eigenvalue: bigint, dimension: number): Lattice {
  const indices = range(dimension);
  const evaluate = (vector: Vector) => mod(horner(vector.toReversed(), eigenvalue), r);
  const firstEntry = (row: number) => (row === 0 ? r : -mod(eigenvalue ** BigInt(row), r));
  const basis = reduce(
    indices.map((row) => indices.map((i) => (i === 0 ? firstEntry(row) : BigInt(i === row)))),
  );
  const volume = determinant(basis);
  check(
    abs(volume) === r && basis.every((row) => evaluate(row) === 0n),
    'the basis spans the lattice',
  );

  const scale = 1n << BigInt(64 * (wordCount(r) + 1));
  const rounding = indices.map((j) => roundedQuotient(scale * cofactor(basis, j, 0), volume));

  // Each multiple is within 1/2 + r / (2 scale) of the exact one, and a part is the sum of those errors times a column.
  const columnSums = indices.map((i) => basis.reduce((sum, row) => sum + abs(row[i]), 0n));
  const bits = Math.max(
    ...columnSums.map((sum) => bitLength((sum * (scale + r)) / (2n * scale) + 1n)),
  );

  for (const scalar of [1n, r - 1n, r / 2n, r / 3n, eigenvalue]) {
    const multiples = rounding.map((factor) => roundedQuotient(scalar * factor, scale));
    const column = (i: number) => basis.map((row) => row[i]);
    const parts = indices.map((i) => (i === 0 ? scalar : 0n) - dot(multiples, column(i)));
    check(
      evaluate(parts) === scalar && parts.every((part) => bitLength(abs(part) + 1n) <= bits),
      'a scalar splits',
    );
  }
  return { basis, rounding, bits };
}
