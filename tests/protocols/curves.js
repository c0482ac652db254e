import * as bls12381 from 'millerloop/bls12-381';
import { CURVES } from '../support/curves.js';

/** Each curve's entry, with the facts that its DSTs and key sizes must follow. */
export const curves = CURVES.map(({ name, entry, description: { securityBits, sswu } }) => {
  const bits = entry.Fr.ORDER.toString(2).length;
  return {
    name,
    entry,
    id: name.replace('-', '').toUpperCase(),
    map: sswu ? 'SSWU' : 'SVDW',
    hash: `SHA-${2 * securityBits}`,
    keySize: Math.ceil(bits / 8),
    keyGenSize: Math.ceil((3 * bits) / 16),
    ikmSize: securityBits / 4,
  };
});

export const suiteChoices = ['G1', 'G2'].flatMap((signatures) =>
  ['basic', 'aug', 'pop'].map((scheme) => ({ signatures, scheme })),
);

export const { bytesToHex: hex, hexToBytes: unhex, utf8ToBytes: text } = bls12381;
export const join = (...parts) => new Uint8Array(Buffer.concat(parts));
export const toBigInt = (bytes) => BigInt(`0x${hex(bytes)}`);
export const fromBigInt = (value, size) => unhex(value.toString(16).padStart(2 * size, '0'));

/** A copy with one bit changed in the byte at `index`. */
export const flipped = (bytes, index) => bytes.with(index, bytes.at(index) ^ (1 << (index & 7)));
