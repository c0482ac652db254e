// Checks of many signed messages that share one final exponentiation.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '../../core/bytes.js';
import { isUint8Array } from '../../core/kinds.js';
import type { CurveName, Fr, Pair, Point } from '../../core/types.js';
import { mapAll, refusal, verdictOf, type Verdict } from '../../core/verdict.js';
import type { Ciphersuite } from './ciphersuite.js';

/** A key, and the hashed message that it is said to have signed. */
interface Claim<C extends CurveName> {
  readonly key: Point<C>;
  readonly hashed: Point<C>;
}

type WeightedClaim<C extends CurveName> = Claim<C> & { readonly weight: Fr<C> };

function memoized<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as V;
}

/** Validates keys. Equal encodings give one object. */
export function readKeys<C extends CurveName>(
  suite: Ciphersuite<C>,
  values: unknown[],
  nameAt: (index: number) => string,
): Point<C>[] {
  const seen = new Map<unknown, Point<C>>();
  return mapAll(values, (value, i) =>
    memoized(seen, isUint8Array(value) ? bytesToHex(value) : value, () =>
      suite.readKey(value, nameAt(i)),
    ),
  );
}

/** Hashes each distinct message once. Equal messages give one object. */
function hashClaims<C extends CurveName>(
  suite: Ciphersuite<C>,
  keys: Point<C>[],
  messages: Uint8Array[],
): Claim<C>[] {
  const seen = new Map<string, Point<C>>();
  return keys.map((key, i) => {
    const bytes = suite.augment(messages[i], () => key);
    return { key, hashed: memoized(seen, bytesToHex(sha256(bytes)), () => suite.hash(bytes)) };
  });
}

/** The draft's AggregateVerify: a Miller loop for each distinct message, and one more. */
export function judgeAggregate<C extends CurveName>(
  suite: Ciphersuite<C>,
  keys: Point<C>[],
  messages: Uint8Array[],
  signature: Point<C>,
): Verdict {
  const { scheme, allowsCancellingKeys } = suite.settings;
  const claims = hashClaims(suite, keys, messages).map((claim, index) => ({ ...claim, index }));
  const pairs: Pair<C>[] = [];
  for (const group of groupBy(claims, ({ hashed }) => hashed)) {
    const [first, second] = group;
    // Distinct messages are the basic scheme's only defence against rogue keys.
    if (second && scheme === 'basic') {
      return refusal(
        'INVALID_SIGNATURE',
        `messages[${second.index}] repeats messages[${first.index}], which the basic scheme forbids`,
      );
    }
    const key = second ? suite.keys.Point.sum(group.map((claim) => claim.key)) : first.key;
    if (key.isIdentity() && !allowsCancellingKeys) {
      return refusal(
        'IDENTITY_POINT',
        `the keys of the message at messages[${first.index}] sum to the point at infinity`,
      );
    }
    pairs.push(suite.pair(key, first.hashed));
  }
  return verdictOf(
    suite.check(pairs, signature),
    'INVALID_SIGNATURE',
    "signature is not the aggregate of each key's signature on the message at its index",
  );
}

function groupBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) memoized(groups, keyOf(item), () => []).push(item);
  return [...groups.values()];
}

/** One pair for all claims on the same message, then one for all others under the same key. */
function weightedPairs<C extends CurveName>(
  suite: Ciphersuite<C>,
  claims: WeightedClaim<C>[],
): Pair<C>[] {
  const weightedSum = (group: WeightedClaim<C>[], side: keyof Claim<C>) =>
    (side === 'key' ? suite.keys : suite.signatures).Point.msm(
      group.map((claim) => claim[side]),
      group.map((claim) => claim.weight),
    );

  const byMessage = groupBy(claims, (claim) => claim.hashed);
  const sharedMessages = byMessage
    .filter((group) => group.length > 1)
    .map((group) => suite.pair(weightedSum(group, 'key'), group[0].hashed));

  const rest = byMessage.filter((group) => group.length === 1).flat();
  const others = groupBy(rest, (claim) => claim.key).map((group): Pair<C> => {
    const [{ key, hashed, weight }] = group;
    if (group.length > 1) return suite.pair(key, weightedSum(group, 'hashed'));
    const [p, q] = suite.pair(key, hashed);
    return [p.mulVartime(weight), q];
  });
  return [...sharedMessages, ...others];
}

/**
 * Checks one random linear combination of the signatures' equations (Bellare, Garay and Rabin's
 * small-exponent test). A batch with a bad signature passes with probability 2^−64.
 */
export function verifyWeighted<C extends CurveName>(
  suite: Ciphersuite<C>,
  keys: Point<C>[],
  messages: Uint8Array[],
  signatures: Point<C>[],
): boolean {
  const packed = suite.curve.fr.randomWeights(keys.length, 64);
  const weights = [...packed];
  const claims = hashClaims(suite, keys, messages).map((claim, i) => ({
    ...claim,
    weight: weights[i],
  }));
  return suite.check(weightedPairs(suite, claims), suite.signatures.Point.msm(signatures, packed));
}
