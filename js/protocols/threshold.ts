// Threshold BLS (Boldyreva, PKC 2003) with a trusted dealer and Feldman commitments.
import { readArray, readInteger, readMessage, readObject, readOptions } from '../core/arguments.js';
import type { Bytes } from '../core/bytes.js';
import { MillerloopError, typeError } from '../core/errors.js';
import type { Curve } from '../core/internal.js';
import type { CurveName, GroupName, Point } from '../core/types.js';
import {
  judge,
  readAll,
  refusal,
  unlessInvalid,
  validity,
  verdictOf,
  type Verdict,
} from '../core/verdict.js';
import type { Ciphersuite } from './bls/ciphersuite.js';
import { readSuite } from './bls/suite.js';
import type { BlsSuite, KeyGroup, PointInput, PointInputs } from './bls/types.js';
import { withSecrets } from './secrets.js';
import { commitmentAt, lagrangeAtZero, shareAt } from './shamir.js';

/** One signer's part of a secret key. */
export interface KeyShare<B = Uint8Array> {
  /** The share's x coordinate, from 1. */
  id: number;
  /** The polynomial's value at `id`. Keep it secret. */
  secretKey: B;
  /** The public key that combined signatures verify under. */
  groupPublicKey: B;
}

/** One signer's part of a signature. */
export interface PartialSignature<B = Uint8Array> {
  /** The id of the share that made it. */
  id: number;
  /** The share's signature. */
  signature: B;
}

/** What partial signatures are checked against. */
export interface ThresholdContext<C extends CurveName, G extends GroupName> {
  /** The commitments from `split`. */
  commitments: PointInputs<C, KeyGroup<G>>;
  /** What was signed. */
  message: Uint8Array;
}

/** What `combine` throws for bad partial signatures. Its code is `INVALID_SIGNATURE`. */
export interface BadPartialsError extends MillerloopError {
  /** The ids of the bad partial signatures. Combine the others, if enough remain. */
  readonly ids: readonly number[];
}

/** Signatures that any t of n signers can make together. */
export interface Threshold<C extends CurveName = CurveName> {
  /**
   * Deals a key into `shares` shares, any `threshold` of which can sign. There is one commitment
   * for each signer needed, and the first is the public key.
   */
  split<G extends GroupName>(
    suite: BlsSuite<C, G>,
    secretKey: Bytes,
    options: { threshold: number; shares: number },
  ): { shares: KeyShare[]; commitments: Uint8Array[] };
  /** Whether a share, with its id and group key, matches the commitments. */
  verifyShare<G extends GroupName>(
    suite: BlsSuite<C, G>,
    share: KeyShare<Bytes>,
    commitments: PointInputs<C, KeyGroup<G>>,
  ): boolean;
  /** `verifyShare`, with the reason for a refusal. */
  checkShare<G extends GroupName>(
    suite: BlsSuite<C, G>,
    share: KeyShare<Bytes>,
    commitments: PointInputs<C, KeyGroup<G>>,
  ): Verdict;
  /** Signs with one share. */
  signShare<G extends GroupName>(
    suite: BlsSuite<C, G>,
    share: KeyShare<Bytes>,
    message: Uint8Array,
  ): PartialSignature;
  /** Whether a partial signature is valid for its id. */
  verifyPartial<G extends GroupName>(
    suite: BlsSuite<C, G>,
    partial: PartialSignature<PointInput<C, G>>,
    context: ThresholdContext<C, G>,
  ): boolean;
  /** `verifyPartial`, with the reason for a refusal. */
  checkPartial<G extends GroupName>(
    suite: BlsSuite<C, G>,
    partial: PartialSignature<PointInput<C, G>>,
    context: ThresholdContext<C, G>,
  ): Verdict;
  /**
   * Combines all the given partial signatures into the signature that the whole key would make,
   * and verifies it. If that fails, it throws a {@link BadPartialsError}.
   */
  combine<G extends GroupName>(
    suite: BlsSuite<C, G>,
    partials: readonly PartialSignature<PointInput<C, G>>[],
    context: ThresholdContext<C, G>,
  ): Uint8Array;
}

const MAX_SHARES = 65535;

function readId(value: unknown, name: string): number {
  if (typeof value !== 'number') throw typeError(name, 'a number', value);
  // The value at zero is the whole key.
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new MillerloopError('INVALID_SHARE', `${name} must be an integer from 1, but is ${value}`);
}

function readCommitments<C extends CurveName>(suite: Ciphersuite<C>, values: unknown): Point<C>[] {
  const list = suite.keys.readList(values, 'commitments');
  if (list.length === 0) throw new MillerloopError('INVALID_SHARE', 'commitments is empty');
  return list.map((value, i) => suite.readKey(value, `commitments[${i}]`));
}

function readContext(value: unknown) {
  const { commitments, message } = readObject(value, 'context');
  return { commitments, message: readMessage(message, 'message') };
}

function checkQuorum(ids: number[], threshold: number): void {
  const seen = new Set<number>();
  for (const id of ids) {
    if (seen.has(id)) throw new MillerloopError('INVALID_SHARE', `partials repeats the id ${id}`);
    seen.add(id);
  }
  if (ids.length >= threshold) return;
  throw new MillerloopError(
    'INVALID_SHARE',
    `partials has too few signatures: ${ids.length}, where the threshold is ${threshold}`,
  );
}

function isValidPartial<C extends CurveName>(
  suite: Ciphersuite<C>,
  commitments: Point<C>[],
  hashed: Point<C>,
  { id, signature }: PartialSignature<Point<C> | undefined>,
): boolean {
  if (!signature) return false;
  const key = commitmentAt(commitments, id);
  return !key.isIdentity() && suite.verify(key, hashed, signature);
}

function judgeShare<C extends CurveName>(
  suite: Ciphersuite<C>,
  share: unknown,
  commitments: unknown,
): Verdict {
  const fields = readObject(share, 'share');
  return withSecrets(suite.curve, ({ readKey }) =>
    judge(() => {
      const [id, key, groupKey, points] = readAll(
        () => readId(fields.id, 'share.id'),
        () => readKey(fields.secretKey, 'share.secretKey'),
        () => suite.readKey(fields.groupPublicKey, 'share.groupPublicKey'),
        () => readCommitments(suite, commitments),
      );
      if (!groupKey.equals(points[0])) {
        return refusal('INVALID_SHARE', 'share.groupPublicKey is not the first of commitments');
      }
      return verdictOf(
        suite.publicKey(key).equals(commitmentAt(points, id)),
        'INVALID_SHARE',
        `share.secretKey is not what commitments give the id ${id}`,
      );
    }),
  );
}

function judgePartial<C extends CurveName>(
  suite: Ciphersuite<C>,
  partial: unknown,
  context: unknown,
): Verdict {
  const fields = readObject(partial, 'partial');
  const { commitments, message } = readContext(context);
  return judge(() => {
    const [id, signature, points] = readAll(
      () => readId(fields.id, 'partial.id'),
      () => suite.readSignature(fields.signature, 'partial.signature'),
      () => readCommitments(suite, commitments),
    );
    const hashed = suite.hashMessage(message, () => points[0]);
    return verdictOf(
      isValidPartial(suite, points, hashed, { id, signature }),
      'INVALID_SIGNATURE',
      `partial.signature is not the signature of share ${id} on this message`,
    );
  });
}

function combinePartials<C extends CurveName>(
  suite: Ciphersuite<C>,
  commitments: Point<C>[],
  message: Uint8Array,
  partials: PartialSignature<Point<C> | undefined>[],
): Uint8Array {
  const ids = partials.map(({ id }) => id);
  checkQuorum(ids, commitments.length);
  const hashed = suite.hashMessage(message, () => commitments[0]);

  const points = partials.map(({ signature }) => signature);
  if (points.every((point) => point !== undefined)) {
    const signature = suite.signatures.Point.msm(points, lagrangeAtZero(suite.curve, ids));
    if (suite.verify(commitments[0], hashed, signature)) return suite.encode(signature);
  }
  // Only a failure pays for a check of each part.
  const bad = partials
    .filter((partial) => !isValidPartial(suite, commitments, hashed, partial))
    .map(({ id }) => id);
  const cause = `partials has bad signatures from these ids: ${bad.join(', ')}`;
  throw Object.assign(new MillerloopError('INVALID_SIGNATURE', cause), { ids: bad });
}

/** The `threshold` object of a curve. */
export function createThreshold<C extends CurveName>(curve: Curve<C>): Threshold<C> {
  const checkShare = (suite: unknown, share: unknown, commitments: unknown) =>
    judgeShare(readSuite(curve, suite), share, commitments);
  const checkPartial = (suite: unknown, partial: unknown, context: unknown) =>
    judgePartial(readSuite(curve, suite), partial, context);

  return Object.freeze<Threshold<C>>({
    split: (publicSuite, secretKey, options) =>
      withSecrets(curve, ({ hold, readKey }) => {
        const suite = readSuite(curve, publicSuite);
        const settings = readOptions(options, ['threshold', 'shares']);
        const count = readInteger(settings.shares, 'shares', 1, MAX_SHARES);
        const threshold = readInteger(settings.threshold, 'threshold', 1, count);

        const coefficients = [readKey(secretKey, 'secretKey')];
        while (coefficients.length < threshold) coefficients.push(hold(curve.fr.randomNonZero()));
        const commitments = coefficients.map((term) => suite.encode(suite.publicKey(term)));
        const shares = Array.from({ length: count }, (_, i) => ({
          id: i + 1,
          secretKey: shareAt(curve, coefficients, i + 1),
          groupPublicKey: commitments[0].slice(),
        }));
        return { shares, commitments };
      }),

    verifyShare: validity(checkShare),
    checkShare,

    signShare: (publicSuite, share, message) =>
      withSecrets(curve, ({ hold, readKey }) => {
        const suite = readSuite(curve, publicSuite);
        const fields = readObject(share, 'share');
        const id = readId(fields.id, 'share.id');
        const key = readKey(fields.secretKey, 'share.secretKey');
        // The augmented scheme signs under the group's key, not the share's own.
        const hashed = suite.hashMessage(readMessage(message, 'message'), () =>
          suite.readKey(fields.groupPublicKey, 'share.groupPublicKey'),
        );
        return { id, signature: suite.encode(hold(hashed.mul(key))) };
      }),

    verifyPartial: validity(checkPartial),
    checkPartial,

    combine(publicSuite, partials, context) {
      const suite = readSuite(curve, publicSuite);
      const { commitments, message } = readContext(context);
      const decoded = readArray(partials, 'partials', MAX_SHARES).map((partial, i) => {
        const name = `partials[${i}]`;
        const { id, signature } = readObject(partial, name);
        return {
          id: readId(id, `${name}.id`),
          signature: unlessInvalid(() => suite.readSignature(signature, `${name}.signature`)),
        };
      });
      return combinePartials(suite, readCommitments(suite, commitments), message, decoded);
    },
  });
}
