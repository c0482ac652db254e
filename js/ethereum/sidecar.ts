// From blobs to a transaction in the form that nodes accept.
import { sha256 } from '@noble/hashes/sha2.js';
import { RLP } from 'micro-eth-signer/core/rlp.js';
import { checkSameLength, readBytes, readChoice } from '../core/arguments.js';
import { readObject, readOptions } from '../core/arguments.js';
import { concatBytes, equalBytes, type Bytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import { checkKzg } from './adapters.js';
import { readBlob, readEach, readEncoded } from './blob.js';
import { CELLS_PER_EXT_BLOB } from './sizes.js';
import type { BlobKzg } from './types.js';

const BLOB_TRANSACTION_TYPE = 3;
const KZG_HASH_VERSION = 1;
/** A signed transaction has the versioned hashes, and then the three fields of its signature. */
const HASHES_FIELD = 10;
const SIGNED_FIELDS = 14;
/** EIP-7594's limit. */
const MAX_BLOBS = 6;

/** 0 is EIP-4844's, with one proof a blob. 1 is EIP-7594's, with one proof a cell. */
export type SidecarVersion = 0 | 1;

/** What travels with a blob transaction. */
export interface Sidecar<T extends Bytes = Uint8Array> {
  /** Which kind of proofs it has. */
  readonly version: SidecarVersion;
  /** The blobs. */
  readonly blobs: readonly T[];
  /** One for each blob. */
  readonly commitments: readonly T[];
  /** One for each blob in version 0. In version 1, the 128 of each blob in turn. */
  readonly proofs: readonly T[];
  /** One for each blob: the transaction's `blobVersionedHashes`. */
  readonly versionedHashes: readonly T[];
}

/** The hash by which a transaction names a commitment. */
export function versionedHash(commitment: Bytes): Uint8Array {
  const hash = sha256(readEncoded(commitment, 'commitment'));
  hash[0] = KZG_HASH_VERSION;
  return hash;
}

function readBlobs(blobs: unknown, name: string): Uint8Array[] {
  const list = readEach(blobs, name, readBlob);
  if (list.length === 0) throw new MillerloopError('INVALID_ARGUMENT', `${name} is empty`);
  return list;
}

/** Commits to blobs and proves them. The default version is 1, which mainnet requires. */
export function createSidecar(
  kzg: BlobKzg,
  blobs: readonly Bytes[],
  options?: { version?: SidecarVersion },
): Sidecar {
  checkKzg(kzg);
  const version = readChoice(readOptions(options, ['version']).version, 'version', [0, 1], 1);
  const list = readBlobs(blobs, 'blobs').map((blob) => blob.slice());
  const commitments = list.map((blob, index) => {
    try {
      return kzg.blobToKzgCommitment(blob);
    } catch (error) {
      if (!(error instanceof MillerloopError) || error.code !== 'NON_CANONICAL') throw error;
      throw new MillerloopError(error.code, error.message.replace('blob', `blobs[${index}]`));
    }
  });
  const proofs = list.flatMap((blob, index) =>
    version === 1
      ? kzg.computeCellsAndKzgProofs(blob)[1]
      : [kzg.computeBlobKzgProof(blob, commitments[index])],
  );
  const versionedHashes = commitments.map((commitment) => versionedHash(commitment));
  return { version, blobs: list, commitments, proofs, versionedHashes };
}

type RlpItem = Uint8Array | RlpItem[];

/** Only the canonical form is read, so encoding the list again gives the bytes that were signed. */
function decodeList(bytes: Uint8Array): RlpItem[] | undefined {
  try {
    const item = RLP.decode(bytes) as RlpItem;
    return Array.isArray(item) ? item : undefined;
  } catch {
    return undefined;
  }
}

/** The signed fields, without any earlier wrapper, and the versioned hashes among them. */
function readTransaction(value: unknown): { body: RlpItem[]; hashes: RlpItem[] } {
  const refusal = (why: string) =>
    new MillerloopError('INVALID_ARGUMENT', `signedTransaction ${why}`);
  const bytes = readBytes(value, 'signedTransaction');
  if (bytes[0] !== BLOB_TRANSACTION_TYPE) throw refusal('is not a blob transaction, of type 3');
  const outer = decodeList(bytes.subarray(1));
  if (!outer) throw refusal('is cut off, or is not RLP');
  const body = Array.isArray(outer[0]) ? outer[0] : outer;
  if (body.length === HASHES_FIELD + 1) throw refusal('is not signed');
  const hashes = body.length === SIGNED_FIELDS && body[HASHES_FIELD];
  if (!Array.isArray(hashes)) throw refusal("does not have a blob transaction's fields");
  return { body, hashes };
}

/**
 * The network form of a signed blob transaction, for `eth_sendRawTransaction`. A wrapper that the
 * transaction already has is replaced. The commitments must be those that were signed for.
 */
export function wrapBlobTransaction(
  signedTransaction: Bytes,
  sidecar: Omit<Sidecar<Bytes>, 'versionedHashes'>,
): Uint8Array {
  const { body, hashes } = readTransaction(signedTransaction);
  const fields = readObject(sidecar, 'sidecar');
  const version = readChoice(fields.version, 'sidecar.version', [0, 1]);
  const blobs = readBlobs(fields.blobs, 'sidecar.blobs');
  const commitments = readEach(fields.commitments, 'sidecar.commitments', readEncoded);
  const proofs = readEach(fields.proofs, 'sidecar.proofs', readEncoded);

  checkSameLength(blobs.length, 'sidecar.blobs', commitments.length, 'sidecar.commitments');
  checkSameLength(
    blobs.length,
    'sidecar.blobs',
    hashes.length,
    "the transaction's versioned hashes",
  );
  const expected = blobs.length * (version === 1 ? CELLS_PER_EXT_BLOB : 1);
  if (proofs.length !== expected) {
    const message = `sidecar.proofs must have ${expected} items in version ${version}, but has ${proofs.length}`;
    throw new MillerloopError('LENGTH_MISMATCH', message);
  }
  if (version === 1 && blobs.length > MAX_BLOBS) {
    const message = `sidecar has ${blobs.length} blobs, but a transaction carries at most ${MAX_BLOBS}`;
    throw new MillerloopError('LIMIT_EXCEEDED', message);
  }
  commitments.forEach((commitment, index) => {
    const hash = hashes[index];
    if (hash instanceof Uint8Array && equalBytes(hash, versionedHash(commitment))) return;
    const message = `The transaction's versioned hash ${index} is not that of sidecar.commitments[${index}]`;
    throw new MillerloopError('INVALID_ARGUMENT', message);
  });

  const versionField = version === 1 ? [version] : [];
  const wrapper = RLP.encode([body, ...versionField, blobs, commitments, proofs]);
  return concatBytes([Uint8Array.of(BLOB_TRANSACTION_TYPE), wrapper]);
}
