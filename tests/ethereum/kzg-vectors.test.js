import { loadKzg } from 'millerloop/ethereum';
import { describe, expect, it } from 'vitest';
import { curve } from '../../js/curves/bls12-381.js';
import { challenge } from '../../js/ethereum/blob.js';
import { describeVectors, vectorBytes, vectorJson } from '../support/vectors.js';
import { hex, hexed } from './support.js';

// Each file's method, and the order of its arguments.
const FUNCTIONS = {
  'kzg-4844/blob_to_kzg_commitment': 'blobToKzgCommitment blob',
  'kzg-4844/compute_kzg_proof': 'computeKzgProof blob z',
  'kzg-4844/compute_blob_kzg_proof': 'computeBlobKzgProof blob commitment',
  'kzg-4844/verify_kzg_proof': 'verifyKzgProof commitment z y proof',
  'kzg-4844/verify_blob_kzg_proof': 'verifyBlobKzgProof blob commitment proof',
  'kzg-4844/verify_blob_kzg_proof_batch': 'verifyBlobKzgProofBatch blobs commitments proofs',
  'kzg-7594/compute_cells': 'computeCells blob',
  'kzg-7594/compute_cells_and_kzg_proofs': 'computeCellsAndKzgProofs blob',
  'kzg-7594/recover_cells_and_kzg_proofs': 'recoverCellsAndKzgProofs cell_indices cells',
  'kzg-7594/verify_cell_kzg_proof_batch':
    'verifyCellKzgProofBatch commitments cell_indices cells proofs',
};

describeVectors("c-kzg's test cases", async () => {
  const kzg = await loadKzg();
  const index = vectorJson('kzg-blobs/index.json');
  const files = {};

  function resolve(value) {
    if (Array.isArray(value)) return value.map(resolve);
    if (!value?.$ref) return value;
    const { file, offset, length } = index[value.$ref];
    return (files[file] ??= vectorBytes(`kzg-blobs/${file}`)).subarray(offset, offset + length);
  }

  describe.each(Object.entries(FUNCTIONS))('%s', (file, signature) => {
    const [method, ...fields] = signature.split(' ');
    it.each(vectorJson(`${file}.json`))('$name', ({ input, output }) => {
      const detached = kzg[method];
      const call = () => detached(...fields.map((field) => resolve(input[field])));
      if (output !== null) return expect(hexed(call())).toEqual(hexed(resolve(output)));
      const code = expect.not.stringMatching(/INTERNAL|INVALID_TYPE/);
      return expect(call).toThrow(expect.objectContaining({ name: 'MillerloopError', code }));
    });
  });

  it.each(vectorJson('kzg-4844/compute_challenge.json'))('$name', ({ input, output }) => {
    const commitment = Buffer.from(input.commitment.slice(2), 'hex');
    expect(hex(challenge(curve, resolve(input.blob), commitment).toBytes())).toBe(output);
  });
});
