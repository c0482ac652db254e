import * as bls12377 from 'millerloop/bls12-377';
import * as bls12381 from 'millerloop/bls12-381';
import * as bn254 from 'millerloop/bn254';
import * as bw6761 from 'millerloop/bw6-761';

/** Each curve's entry, with the facts that its DSTs and key sizes must follow. */
export const curves = [
  { name: 'bls12-381', entry: bls12381, id: 'BLS12381', map: 'SSWU', keySize: 32, keyGenSize: 48 },
  { name: 'bn254', entry: bn254, id: 'BN254', map: 'SVDW', keySize: 32, keyGenSize: 48 },
  { name: 'bls12-377', entry: bls12377, id: 'BLS12377', map: 'SSWU', keySize: 32, keyGenSize: 48 },
  { name: 'bw6-761', entry: bw6761, id: 'BW6761', map: 'SSWU', keySize: 48, keyGenSize: 71 },
];

export const suiteChoices = ['G1', 'G2'].flatMap((signatures) =>
  ['basic', 'aug', 'pop'].map((scheme) => ({ signatures, scheme })),
);

export const { bytesToHex: hex, hexToBytes: unhex, utf8ToBytes: text } = bls12381;
export const join = (...parts) => new Uint8Array(Buffer.concat(parts));
export const toBigInt = (bytes) => BigInt(`0x${hex(bytes)}`);
export const fromBigInt = (value, size) => unhex(value.toString(16).padStart(2 * size, '0'));

/** A copy with one bit changed in the byte at `index`. */
export const flipped = (bytes, index) => bytes.with(index, bytes.at(index) ^ (1 << (index & 7)));
