// The key tree of EIP-2333, and the paths of EIP-2334.
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { readInteger } from '../core/arguments.js';
import type { Bytes } from '../core/bytes.js';
import { MillerloopError, typeError } from '../core/errors.js';
import { curve } from '../curves/bls12-381.js';
import { keyFromMaterial } from '../protocols/bls/keygen.js';
import { withSecrets } from '../protocols/secrets.js';

const MAX_INDEX = 0xffff_ffff;
const MAX_PATH_LENGTH = 1024;
const LAMPORT_CHUNKS = 255;
const CHUNK_SIZE = 32;

/** The root of the key tree (EIP-2333), from a secret seed of at least 32 bytes. */
export function deriveMasterKey(seed: Bytes): Uint8Array {
  return keyFromMaterial(curve, seed, 'seed');
}

/** The child of a secret key (EIP-2333) at an index below 2^32. Every child is hardened. */
export function deriveChildKey(secretKey: Bytes, index: number): Uint8Array {
  return withSecrets(curve, ({ hold, readKey }) => {
    const parent = hold(readKey(secretKey, 'secretKey').toBytes());
    const salt = new Uint8Array(4);
    new DataView(salt.buffer).setUint32(0, readInteger(index, 'index', 0, MAX_INDEX));

    const lamportPublicKey = sha256.create();
    for (const material of [parent, hold(parent.map((byte) => ~byte))]) {
      const chunks = hold(hkdf(sha256, material, salt, undefined, LAMPORT_CHUNKS * CHUNK_SIZE));
      for (let at = 0; at < chunks.length; at += CHUNK_SIZE) {
        lamportPublicKey.update(hold(sha256(chunks.subarray(at, at + CHUNK_SIZE))));
      }
    }
    return keyFromMaterial(curve, hold(lamportPublicKey.digest()), 'secretKey');
  });
}

// A path is never quoted, in case a seed or a mnemonic was passed in its place.
function readPath(path: unknown): number[] {
  if (typeof path !== 'string') throw typeError('path', 'a string', path);
  const refuse = (cause: string) => new MillerloopError('INVALID_ARGUMENT', `path ${cause}`);
  if (path.length > MAX_PATH_LENGTH) {
    throw new MillerloopError('LIMIT_EXCEEDED', `path has over ${MAX_PATH_LENGTH} characters`);
  }
  const [root, ...levels] = path.trim().split('/');
  if (root !== 'm') throw refuse('must start with "m", as in m/12381/3600/0/0/0');
  return levels.map((level, i) => {
    if (/^\d+['hH]$/.test(level)) {
      throw refuse(`must not mark level ${i + 1} as hardened: in EIP-2333 every level is`);
    }
    if (/^\d+$/.test(level) && Number(level) <= MAX_INDEX) return Number(level);
    throw refuse(`must have an integer from 0 to ${MAX_INDEX} at level ${i + 1}`);
  });
}

/** The secret key at a path. Validator `i` signs with `m/12381/3600/i/0/0` (EIP-2334). */
export function deriveKey(seed: Bytes, path: string): Uint8Array {
  const indices = readPath(path);
  return withSecrets(curve, ({ hold }) =>
    indices.reduce((parent, index) => deriveChildKey(hold(parent), index), deriveMasterKey(seed)),
  );
}
