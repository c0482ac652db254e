import { concatBytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import { residentTable } from '../core/table.js';
import { afterUses, once } from '../core/value.js';
import type { Proofs, Table } from '../core/wasm.js';
import type { Curve } from '../core/internal.js';
import type { BasisForm } from '../generated/glue/proofs-exports.js';
import { slicePoints } from '../proofs/kzg/powers.js';
import { blobAccepted, cellsAccepted, challenge, decodePoint, type C } from './blob.js';
import { readBlob, readCells, readEncoded, splitBytes } from './blob.js';
import type { SetupPoints } from './points.js';
import { BYTES_PER_CELL, BYTES_PER_PROOF, CELLS_PER_EXT_BLOB } from './sizes.js';
import type { BlobKzg, BlobKzgVerifier } from './types.js';

/** By this many commitments, a table for them would have earned back the time to build it. */
const COMMITMENTS_BEFORE_TABLE = 32;
/** Tables are built in parts, since a reply needs twice its size in wasm memory. */
const POINTS_PER_CALL = 512;

function checkRecoverable(indices: Uint8Array): void {
  if (indices.length < CELLS_PER_EXT_BLOB / 2) {
    const message = `Recovery needs at least 64 cells, but cells has ${indices.length}`;
    throw new MillerloopError('INVALID_ARGUMENT', message);
  }
  const at = indices.findIndex((index, i) => i > 0 && index <= indices[i - 1]);
  if (at === -1) return;
  throw new MillerloopError(
    'INVALID_ARGUMENT',
    `cellIndices must ascend without repeats, but cellIndices[${at}] is ${indices[at]}, after ${indices[at - 1]}`,
  );
}

export interface Prover {
  readonly methods: Omit<BlobKzg, keyof BlobKzgVerifier>;
  /** Builds both tables. Otherwise each is built when it is first wanted. */
  precompute(): void;
}

export function createProver(
  curve: Curve<C>,
  wasm: Proofs,
  setup: Omit<SetupPoints, 'verifier'>,
): Prover {
  const { fr } = curve;
  const lagrange = once(() => residentTable(setup.lagrange()));
  const commitmentTable = once(() =>
    buildTable(wasm.exports.blob_commitment_table, lagrange().bytes),
  );
  const cellTable = once(() => buildTable(wasm.exports.blob_cell_table, setup.cells()));
  let tableIfDue = afterUses(COMMITMENTS_BEFORE_TABLE, commitmentTable);

  function basis(): [form: BasisForm, basis: Table] {
    const table = tableIfDue();
    return table ? ['multiples', table] : ['points', lagrange()];
  }

  /** A table with one row for each of `points`. */
  function buildTable(rowsOf: (points: Uint8Array) => Uint8Array, points: Uint8Array): Table {
    const count = points.length / curve.g1.plainSize;
    let table = new Uint8Array();
    for (let start = 0; start < count; start += POINTS_PER_CALL) {
      const rows = rowsOf(slicePoints(curve.g1, points, start, start + POINTS_PER_CALL));
      const rowSize = rows.length / POINTS_PER_CALL;
      if (start === 0) table = new Uint8Array(count * rowSize);
      table.set(rows, start * rowSize);
    }
    return residentTable(table);
  }

  function open(blob: Uint8Array, z: unknown): [Uint8Array, Uint8Array] {
    const reply = wasm.exports.blob_open(blob, fr.toPlain(z, 'z'), ...basis());
    const { proof, value } = blobAccepted(reply);
    return [proof, value];
  }

  function computeCells(blob: Uint8Array): Uint8Array[] {
    const halves = [blob, blobAccepted(wasm.exports.blob_extend(blob))];
    return halves.flatMap((half) => splitBytes(half, BYTES_PER_CELL));
  }

  const cellsAndProofs = (blob: Uint8Array): [Uint8Array[], Uint8Array[]] => [
    computeCells(blob),
    splitBytes(blobAccepted(wasm.exports.blob_prove_cells(blob, cellTable())), BYTES_PER_PROOF),
  ];

  return {
    precompute() {
      tableIfDue = commitmentTable;
      commitmentTable();
      cellTable();
    },
    methods: {
      blobToKzgCommitment: (blob) =>
        blobAccepted(wasm.exports.blob_commit(readBlob(blob), ...basis())),
      computeKzgProof: (blob, z) => open(readBlob(blob), fr.decode(z, 'z')),
      computeBlobKzgProof(blob, commitment) {
        const [bytes, encoded] = [readBlob(blob), readEncoded(commitment, 'commitment')];
        decodePoint(curve, encoded, 'commitment');
        return open(bytes, challenge(curve, bytes, encoded))[0];
      },
      computeCells: (blob) => computeCells(readBlob(blob)),
      computeCellsAndKzgProofs: (blob) => cellsAndProofs(readBlob(blob)),
      recoverCellsAndKzgProofs(cellIndices, cells) {
        const { indices, list } = readCells(cellIndices, cells);
        checkRecoverable(indices);
        return cellsAndProofs(cellsAccepted(wasm.exports.blob_recover(concatBytes(list), indices)));
      },
    },
  };
}
