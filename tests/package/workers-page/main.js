import { bls } from 'millerloop';
import { G1, groth16, init } from 'millerloop/bn254';
import { createPool } from 'millerloop/workers';

const workers = [];
globalThis.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    workers.push(this);
  }
};

const pool = createPool({ size: 2 });
const points = Array(300).fill(G1.generator());
const scalars = [...points.keys()];

/** Whether the sum is right, or else the error. */
const sum = (options) =>
  pool
    .curve('bn254')
    .G1.msm(points, scalars, options)
    .then(
      (total) => total.equals(G1.generator().mul(44850)),
      (error) => `${error.code}: ${error.message}`,
    );

globalThis.sum = sum;
globalThis.everything = async (files) => {
  await init();
  const progress = [];
  const msm = await sum({ onProgress: (fraction) => progress.push(fraction) });

  const [zkey, wtns] = files.map((file) => Uint8Array.from(file));
  const claim = await pool.curve('bn254').groth16.prove(zkey, wtns);
  const proof = groth16.verifyBatch(groth16.loadProvingKey(zkey).verificationKey(), [claim]);

  const [secretKey, message] = [bls.ethereum.keyGen(), Uint8Array.of(1)];
  const publicKey = bls.ethereum.getPublicKey(secretKey);
  const items = Array(8).fill({
    publicKey,
    message,
    signature: bls.ethereum.sign(secretKey, message),
  });
  const signatures = await pool.curve('bls12-381').bls.ethereum.verifyBatch(items);

  const kzg = await pool.loadKzg();
  const data = new Uint8Array(131072).map((_, i) => i % 61);
  const commitment = await kzg.blobToKzgCommitment(data);
  const blobProof = await kzg.computeBlobKzgProof(data, commitment);
  const blob = await kzg.verifyBlobKzgProof(data, commitment, blobProof);
  const workerCount = workers.length;

  const controller = new AbortController();
  const cancelled = await sum({ signal: controller.signal, onProgress: () => controller.abort() });

  // A request without a task makes the worker throw.
  await sum();
  const last = workers.at(-1);
  last.postMessage = () => Worker.prototype.postMessage.call(last, {});
  const crashed = await sum();

  const afterwards = await sum();
  await pool.close();
  const hasSharedMemory = typeof SharedArrayBuffer !== 'undefined';
  return {
    msm,
    progress,
    proof,
    signatures,
    blob,
    workerCount,
    cancelled,
    crashed,
    afterwards,
    hasSharedMemory,
  };
};
