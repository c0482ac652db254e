// Lattices for splitting a scalar along an endomorphism (Gallant, Lambert, Vanstone, CRYPTO 2001).
import { abs, bitLength, check, horner, mod, roundedQuotient, wordCount } from './integer.mjs';

const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0n);
const minor = (matrix, row, column) =>
  matrix.toSpliced(row, 1).map((entries) => entries.toSpliced(column, 1));
const cofactor = (matrix, row, column) =>
  ((row + column) % 2 ? -1n : 1n) * determinant(minor(matrix, row, column));

function determinant(matrix) {
  if (matrix.length === 0) return 1n;
  return matrix[0].reduce((sum, entry, column) => sum + entry * cofactor(matrix, 0, column), 0n);
}

/** Lenstra, Lenstra and Lovász, kept in integers by using Gram determinants (Cohen, algorithm 2.6.7). */
function reduce(rows) {
  const basis = [...rows];
  const gram = (left, right) => determinant(left.map((a) => right.map((b) => dot(a, b))));
  const volume = (count) => gram(basis.slice(0, count), basis.slice(0, count));
  const projection = (k, j) => gram([...basis.slice(0, j), basis[k]], basis.slice(0, j + 1));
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
export function splittingLattice(r, eigenvalue, dimension) {
  const indices = [...Array(dimension).keys()];
  const evaluate = (vector) => mod(horner(vector.toReversed(), eigenvalue), r);
  const firstEntry = (row) => (row === 0 ? r : -mod(eigenvalue ** BigInt(row), r));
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
    const column = (i) => basis.map((row) => row[i]);
    const parts = indices.map((i) => (i === 0 ? scalar : 0n) - dot(multiples, column(i)));
    check(
      evaluate(parts) === scalar && parts.every((part) => bitLength(abs(part) + 1n) <= bits),
      'a scalar splits',
    );
  }
  return { basis, rounding, bits };
}
