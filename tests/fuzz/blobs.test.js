// Damaged blobs, cells and proofs must get c-kzg's verdict: true, false or an error.
import fc from 'fast-check';
import { loadKzgVerifier } from 'millerloop/ethereum';
import { beforeAll, expect, it } from 'vitest';
import { curve } from '../../js/curves/bls12-381.ts';
import { describeWithNative, nativeKzg, randomBlob } from '../ethereum/support.js';
import { bigEndian, edgeElements, every, fuzz, mutationsOf } from './support.js';
import { unlessRefused, unlessThrown } from './support.js';

describeWithNative('c-kzg gives the same verdict in', () => {
  const blob = randomBlob('fuzz');
  let ours, theirs, commitment;

  beforeAll(async () => {
    [ours, theirs] = [await loadKzgVerifier(), nativeKzg()];
    commitment = theirs.blobToKzgCommitment(blob);
  });

  /** Damages one of `parts`, which `arrange` turns into the method's arguments. */
  function agree(runs, method, parts, arrange = (...args) => args) {
    const points = [curve.G1.identity().toBytes(), commitment];
    const layout = { words: [...edgeElements(curve), ...points], places: every(32, 8) };
    const damaged = parts.map((part, i) =>
      mutationsOf([part], layout).map((bytes) => parts.with(i, bytes)),
    );
    expect(ours[method](...arrange(...parts))).toBe(true);
    fuzz(runs, fc.oneof(...damaged), (changed) => {
      const args = arrange(...changed);
      expect(unlessRefused(() => ours[method](...args))).toBe(
        unlessThrown(() => theirs[method](...args)),
      );
    });
  }

  it('verifyKzgProof', () => {
    const z = bigEndian(5n, 32);
    const [proof, y] = theirs.computeKzgProof(blob, z);
    agree(60, 'verifyKzgProof', [commitment, z, y, proof]);
  });

  it('verifyBlobKzgProofBatch', () => {
    const parts = [blob, commitment, theirs.computeBlobKzgProof(blob, commitment)];
    const afterIntactOne = (...changed) => changed.map((part, i) => [parts[i], part]);
    agree(20, 'verifyBlobKzgProofBatch', parts, afterIntactOne);
  });

  it('verifyCellKzgProofBatch', () => {
    const [cells, proofs] = theirs.computeCellsAndKzgProofs(blob);
    const parts = [commitment, Uint8Array.of(100), cells[100], proofs[100]];
    agree(20, 'verifyCellKzgProofBatch', parts, (second, indices, cell, proof) => [
      [commitment, second],
      [3, ...indices],
      [cells[3], cell],
      [proofs[3], proof],
    ]);
  });
});
