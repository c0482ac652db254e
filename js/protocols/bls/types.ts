import type { Bytes } from '../../core/bytes.js';
import type {
  CurveName,
  GroupName,
  HashOf,
  Point,
  PointFormat,
  PointVector,
} from '../../core/types.js';
import type { Verdict } from '../../core/verdict.js';

/**
 * The defence against rogue keys in aggregates: distinct messages (`basic`), the public key in
 * front of each message (`aug`), or a proof of possession for each key (`pop`).
 */
export type BlsScheme = 'basic' | 'aug' | 'pop';

/** The group of the public keys, when signatures are in `G`. */
export type KeyGroup<G extends GroupName> = G extends 'G1' ? 'G2' : 'G1';

/** An encoded point, or a decoded one, which spares each call the decoding. */
export type PointInput<C extends CurveName, G extends GroupName> = Bytes | Point<C, G>;

/** A list of encoded or decoded points. */
export type PointInputs<C extends CurveName, G extends GroupName> =
  readonly PointInput<C, G>[] | PointVector<C, G>;

/** The choices that make a BLS ciphersuite. */
export interface BlsSuiteOptions<
  C extends CurveName = CurveName,
  G extends GroupName = GroupName,
  S extends BlsScheme = BlsScheme,
> {
  /** The group of the signatures. Public keys are in the other. */
  signatures: G;
  /** The defence against rogue keys. */
  scheme: S;
  /** Replaces the draft's ciphersuite id as the DST of signatures. */
  dst?: string | Uint8Array;
  /** The DST of proofs of possession. A `pop` suite with its own `dst` needs one. */
  popDst?: string | Uint8Array;
  /** The hash function for hashing to the curve. The default is SHA-256, or SHA-384 on BLS24-509. */
  hash?: HashOf<C>;
  /** The encoding of public keys and signatures. */
  format?: PointFormat<C>;
}

/** The parameters of the draft's KeyGen. A string is text, not hex. */
export interface KeyGenOptions {
  /** Used as given. The default is SHA-256 of `BLS-SIG-KEYGEN-SALT-`, as in EIP-2333. */
  salt?: string | Uint8Array;
  /** Each value gives an independent key from the same material. The default is empty. */
  keyInfo?: string | Uint8Array;
}

/** One entry of a batch. */
export interface SignedMessage<C extends CurveName = CurveName, G extends GroupName = GroupName> {
  /** The signer's key. */
  publicKey: PointInput<C, KeyGroup<G>>;
  /** What was signed. */
  message: Uint8Array;
  /** The signature to check. */
  signature: PointInput<C, G>;
}

/** A BLS ciphersuite with signatures in `G`. Its methods work detached. */
export interface BlsSuite<C extends CurveName = CurveName, G extends GroupName = GroupName> {
  /** A secret key: random, or derived from secret key material of at least 32 bytes, or 48 on BLS24-509. */
  keyGen(ikm?: Bytes, options?: KeyGenOptions): Uint8Array;
  /** The form that `list.map(suite.keyGen)` calls. The index is ignored. */
  keyGen(ikm: Bytes | undefined, index?: number | KeyGenOptions): Uint8Array;
  /** The public key of a secret key. */
  getPublicKey(secretKey: Bytes): Uint8Array;
  /** Signs, in constant time. The same key and message always give the same signature. */
  sign(secretKey: Bytes, message: Uint8Array): Uint8Array;
  /** Whether the signature is valid. A malformed key or signature gives `false`. */
  verify(
    publicKey: PointInput<C, KeyGroup<G>>,
    message: Uint8Array,
    signature: PointInput<C, G>,
  ): boolean;
  /** `verify`, with the reason for a refusal. It names common mistakes, such as another DST. */
  check(
    publicKey: PointInput<C, KeyGroup<G>>,
    message: Uint8Array,
    signature: PointInput<C, G>,
  ): Verdict;
  /** Adds one or more signatures into one. */
  aggregate(signatures: PointInputs<C, G>): Uint8Array;
  /**
   * Whether `signature` aggregates each key's signature on the message at the same index.
   * It is `false` for no keys, in the basic scheme for a repeated message, and, except in
   * `bls.ethereum`, if the keys of one message sum to the identity.
   */
  aggregateVerify(
    publicKeys: PointInputs<C, KeyGroup<G>>,
    messages: readonly Uint8Array[],
    signature: PointInput<C, G>,
  ): boolean;
  /** `aggregateVerify`, with the reason for a refusal. */
  aggregateCheck(
    publicKeys: PointInputs<C, KeyGroup<G>>,
    messages: readonly Uint8Array[],
    signature: PointInput<C, G>,
  ): Verdict;
  /** Whether every signature is valid, faster than checking each. An empty batch is `false`. */
  verifyBatch(items: readonly SignedMessage<C, G>[]): boolean;
  /** `verifyBatch`, with the reason for a refusal. It names the first bad entry. */
  checkBatch(items: readonly SignedMessage<C, G>[]): Verdict;
}

/** A ciphersuite of the proof-of-possession scheme. Aggregate only keys that passed `popVerify`. */
export interface BlsPopSuite<
  C extends CurveName = CurveName,
  G extends GroupName = GroupName,
> extends BlsSuite<C, G> {
  /** Proves possession of a secret key. */
  popProve(secretKey: Bytes): Uint8Array;
  /** Whether the proof shows that someone holds this key's secret key. */
  popVerify(publicKey: PointInput<C, KeyGroup<G>>, proof: PointInput<C, G>): boolean;
  /** `popVerify`, with the reason for a refusal. */
  popCheck(publicKey: PointInput<C, KeyGroup<G>>, proof: PointInput<C, G>): Verdict;
  /** Adds one or more public keys into one. An identity key in the list throws. */
  aggregatePublicKeys(publicKeys: PointInputs<C, KeyGroup<G>>): Uint8Array;
  /** Whether all the keys signed one message. It is `false` if they sum to the identity. */
  fastAggregateVerify(
    publicKeys: PointInputs<C, KeyGroup<G>>,
    message: Uint8Array,
    signature: PointInput<C, G>,
  ): boolean;
  /** `fastAggregateVerify`, with the reason for a refusal. */
  fastAggregateCheck(
    publicKeys: PointInputs<C, KeyGroup<G>>,
    message: Uint8Array,
    signature: PointInput<C, G>,
  ): Verdict;
}

/** The ciphersuite of Ethereum's consensus layer. It reads compressed encodings only. */
export interface EthereumSuite extends BlsPopSuite<'bls12-381', 'G2'> {
  /** `eth_aggregate_pubkeys` of the consensus specification. */
  ethAggregatePublicKeys(publicKeys: PointInputs<'bls12-381', 'G1'>): Uint8Array;
  /** `eth_fast_aggregate_verify`: also `true` for no keys with the identity as signature. */
  ethFastAggregateVerify(
    publicKeys: PointInputs<'bls12-381', 'G1'>,
    message: Uint8Array,
    signature: PointInput<'bls12-381', 'G2'>,
  ): boolean;
  /** `ethFastAggregateVerify`, with the reason for a refusal. */
  ethFastAggregateCheck(
    publicKeys: PointInputs<'bls12-381', 'G1'>,
    message: Uint8Array,
    signature: PointInput<'bls12-381', 'G2'>,
  ): Verdict;
}

/** BLS signatures, as in the IETF draft. */
export interface Bls<C extends CurveName = CurveName> {
  /** Makes a ciphersuite. */
  suite<G extends GroupName, S extends BlsScheme>(
    options: BlsSuiteOptions<C, G, S>,
  ): S extends 'pop' ? BlsPopSuite<C, G> : BlsSuite<C, G>;
}

/** BLS signatures on BLS12-381. */
export interface BlsWithEthereum extends Bls<'bls12-381'> {
  /** Ethereum's ciphersuite: signatures in G2, with proofs of possession. */
  readonly ethereum: EthereumSuite;
}
