// The core of BLS (draft-irtf-cfrg-bls-signature, section 2) on decoded points. It hides which
// group holds the signatures, so everything built on it is written once for both placements.
import { concatBytes } from '../../core/bytes.js';
import type { Curve, Group } from '../../core/internal.js';
import type {
  CurveName,
  Fr,
  GroupName,
  HashOf,
  Pair,
  Point,
  PointEncoding,
} from '../../core/types.js';
import { hashSuiteId } from '../domains.js';
import { refuseIdentity } from '../points.js';
import type { BlsScheme } from './types.js';

/** Checked settings of a ciphersuite. */
export interface Settings<C extends CurveName> {
  readonly signatures: GroupName;
  readonly scheme: BlsScheme;
  readonly dst: string | Uint8Array;
  readonly hash?: HashOf<C>;
  readonly encoding?: PointEncoding<C>;
  /** Lets the keys of one message cancel in an aggregate, as version 04 of the draft does. */
  readonly allowsCancellingKeys?: boolean;
}

const SCHEME_TAGS = { basic: 'NUL', aug: 'AUG', pop: 'POP' };

/** The ciphersuite ids of the draft's section 4.1. */
export function standardDsts<C extends CurveName>(
  curve: Curve<C>,
  signatures: GroupName,
  scheme: BlsScheme,
  hash?: HashOf<C>,
) {
  const id = `${hashSuiteId(curve, signatures, hash)}${SCHEME_TAGS[scheme]}_`;
  return { dst: `BLS_SIG_${id}`, popDst: `BLS_POP_${id}` };
}

/** A choice of groups, scheme, hash and encoding on one curve. */
export class Ciphersuite<C extends CurveName> {
  readonly curve: Curve<C>;
  readonly settings: Settings<C>;
  readonly keys: Group<C>;
  readonly signatures: Group<C>;

  constructor(curve: Curve<C>, settings: Settings<C>) {
    const [g1, g2] = [curve.g1, curve.g2] as Group<C>[];
    this.curve = curve;
    this.settings = settings;
    [this.signatures, this.keys] = settings.signatures === 'G1' ? [g1, g2] : [g2, g1];
  }

  encode(point: Point<C>): Uint8Array {
    return point.toBytes(this.settings.encoding);
  }

  /** The draft's KeyValidate. */
  readKey(value: unknown, name: string): Point<C> {
    return refuseIdentity(this.keys.decode(value, name, this.settings.encoding), name);
  }

  readSignature(value: unknown, name: string): Point<C> {
    return this.signatures.decode(value, name, this.settings.encoding);
  }

  publicKey(secretKey: Fr<C>): Point<C> {
    return this.keys.Point.generator().mul(secretKey);
  }

  /** What is hashed to sign `message`. Only the augmented scheme asks for the key. */
  augment(message: Uint8Array, key: () => Point<C>): Uint8Array {
    return this.settings.scheme === 'aug' ? concatBytes([this.encode(key()), message]) : message;
  }

  hash(bytes: Uint8Array, dst = this.settings.dst): Point<C> {
    return this.signatures.Point.hashToCurve(bytes, dst, { hash: this.settings.hash });
  }

  /** The point whose multiple by the secret key is the signature. */
  hashMessage(message: Uint8Array, key: () => Point<C>): Point<C> {
    return this.hash(this.augment(message, key));
  }

  /** Orders a point of the keys' group and one of the signatures' group for the pairing. */
  pair(key: Point<C>, signature: Point<C>): Pair<C> {
    const ordered = this.settings.signatures === 'G1' ? [signature, key] : [key, signature];
    return ordered as unknown as Pair<C>;
  }

  /** Whether the product of the pairings equals that of the generator with `signature`. */
  check(pairs: readonly Pair<C>[], signature: Point<C>): boolean {
    // Negating in G1 leaves the generator of G2 itself, whose lines are prepared.
    const [p, q] = this.pair(this.keys.Point.generator(), signature);
    return this.curve.pairingCheck([...pairs, [p.neg(), q]]);
  }

  /** The draft's CoreVerify, given the hashed message. */
  verify(key: Point<C>, hashed: Point<C>, signature: Point<C>): boolean {
    return this.check([this.pair(key, hashed)], signature);
  }

  /** Whether `signature` is the key's signature on `message`. */
  signs(key: Point<C>, message: Uint8Array, signature: Point<C>): boolean {
    const hashed = this.hashMessage(message, () => key);
    return this.verify(key, hashed, signature);
  }
}
