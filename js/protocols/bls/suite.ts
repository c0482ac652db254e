// The public face of a ciphersuite: it reads arguments, and turns bad values into refusals.
import { checkSameLength, readArray, readMessage, readObject } from '../../core/arguments.js';
import { randomBytes } from '../../core/bytes.js';
import { MillerloopError, typeError } from '../../core/errors.js';
import type { Curve, Group } from '../../core/internal.js';
import { isObject } from '../../core/kinds.js';
import type { CurveName, GroupName, Point } from '../../core/types.js';
import {
  judge,
  mapAll,
  readAll,
  refusal,
  validity,
  verdictOf,
  type Verdict,
} from '../../core/verdict.js';
import { refuseIdentity } from '../points.js';
import { withSecrets } from '../secrets.js';
import { judgeAggregate, readKeys, verifyWeighted } from './batch.js';
import type { Ciphersuite } from './ciphersuite.js';
import { diagnose } from './diagnose.js';
import { keyFromMaterial, readKeyGenOptions } from './keygen.js';
import type { BlsPopSuite, BlsSuite } from './types.js';

const ciphersuites = /* @__PURE__ */ new WeakMap<object, unknown>();

/** Freezes a public suite, and records the ciphersuite behind it for `readSuite`. */
export function publish<C extends CurveName, T extends object>(suite: Ciphersuite<C>, api: T): T {
  ciphersuites.set(api, suite);
  return Object.freeze(api);
}

/** The ciphersuite behind a public suite of `curve`. */
export function readSuite<C extends CurveName>(curve: Curve<C>, value: unknown): Ciphersuite<C> {
  const suite = ciphersuites.get(value as object) as Ciphersuite<C> | undefined;
  if (!suite) {
    if (isObject(value) && 'aggregateVerify' in value) {
      throw new MillerloopError(
        'INVALID_TYPE',
        "suite is a Proxy or a copy of a BLS suite, or another copy of millerloop's: pass the original",
      );
    }
    throw typeError('suite', 'a BLS suite, such as the result of bls.suite', value);
  }
  if (suite.curve === curve) return suite;
  throw new MillerloopError(
    'WRONG_CURVE',
    `suite must be on ${curve.name}, but is on ${suite.curve.name}`,
  );
}

/** Adds up a list that must not be empty. */
function sumList<C extends CurveName>(
  group: Group<C>,
  values: unknown,
  name: string,
  read: (value: unknown, name: string) => Point<C>,
): Point<C> {
  const points = group.readList(values, name).map((value, i) => read(value, `${name}[${i}]`));
  if (points.length > 0) return group.Point.sum(points);
  throw new MillerloopError('INVALID_ARGUMENT', `${name} must not be empty`);
}

const emptyList = (name: string) => refusal('INVALID_ARGUMENT', `${name} is empty`);

/** The draft's Verify, and its `check`. `name` is what refusals call the signature. */
export function verifier<C extends CurveName>(suite: Ciphersuite<C>, name: string) {
  function decide(publicKey: unknown, message: unknown, signature: unknown): Verdict {
    const bytes = readMessage(message, 'message');
    return judge(() => {
      const [key, point] = readAll(
        () => suite.readKey(publicKey, 'publicKey'),
        () => suite.readSignature(signature, name),
      );
      return verdictOf(
        suite.signs(key, bytes, point),
        'INVALID_SIGNATURE',
        `${name} does not hold for this key and message`,
      );
    });
  }
  return {
    verify: validity(decide),
    // Only `check` pays for the search for a cause.
    check(publicKey: unknown, message: unknown, signature: unknown): Verdict {
      const verdict = decide(publicKey, message, signature);
      if (verdict.valid) return verdict;
      const attempt = { publicKey, message: readMessage(message, 'message'), signature, name };
      return refusal(verdict.code, verdict.reason + diagnose(suite, attempt));
    },
  };
}

/** The verdict on a batch. With `namesCulprit`, a failed batch is checked again entry by entry. */
function judgeBatch<C extends CurveName>(
  suite: Ciphersuite<C>,
  items: unknown,
  namesCulprit: boolean,
): Verdict {
  const list = readArray(items, 'items').map((item, i) => readObject(item, `items[${i}]`));
  const texts = list.map((item, i) => readMessage(item.message, `items[${i}].message`));
  if (list.length === 0) return emptyList('items');
  const keyList = list.map((item) => item.publicKey);
  return judge(() => {
    const [keys, points] = readAll(
      () => readKeys(suite, keyList, (i) => `items[${i}].publicKey`),
      () => mapAll(list, (item, i) => suite.readSignature(item.signature, `items[${i}].signature`)),
    );
    if (verifyWeighted(suite, keys, texts, points)) return { valid: true };
    if (!namesCulprit) return refusal('INVALID_SIGNATURE', 'items has a bad signature');
    const index = keys.findIndex((key, i) => !suite.signs(key, texts[i], points[i]));
    return refusal(
      'INVALID_SIGNATURE',
      `items[${index}].signature does not hold for its key and message`,
    );
  });
}

/** The calls that all three schemes have. */
export function signingCalls<C extends CurveName, G extends GroupName>(
  suite: Ciphersuite<C>,
): BlsSuite<C, G> {
  const { curve } = suite;

  function aggregateCheck(publicKeys: unknown, messages: unknown, signature: unknown): Verdict {
    const keyList = suite.keys.readList(publicKeys, 'publicKeys');
    const texts = readArray(messages, 'messages').map((m, i) => readMessage(m, `messages[${i}]`));
    checkSameLength(keyList.length, 'publicKeys', texts.length, 'messages');
    return judge(() => {
      const [keys, point] = readAll(
        () => readKeys(suite, keyList, (i) => `publicKeys[${i}]`),
        () => suite.readSignature(signature, 'signature'),
      );
      return keys.length > 0 ? judgeAggregate(suite, keys, texts, point) : emptyList('publicKeys');
    });
  }

  return {
    keyGen: (ikm, options?: unknown) =>
      withSecrets(curve, ({ hold }) => {
        const material = ikm === undefined ? hold(randomBytes(curve.frBytes)) : ikm;
        return keyFromMaterial(curve, material, 'ikm', readKeyGenOptions(options));
      }),

    getPublicKey: (secretKey) =>
      withSecrets(curve, ({ readKey }) =>
        suite.encode(suite.publicKey(readKey(secretKey, 'secretKey'))),
      ),

    sign: (secretKey, message) =>
      withSecrets(curve, ({ hold, readKey }) => {
        const key = readKey(secretKey, 'secretKey');
        const bytes = readMessage(message, 'message');
        const hashed = suite.hashMessage(bytes, () => suite.publicKey(key));
        // Projective coordinates say something about the scalar that the encoding does not.
        return suite.encode(hold(hashed.mul(key)));
      }),

    ...verifier(suite, 'signature'),

    aggregate: (signatures) =>
      suite.encode(
        sumList(suite.signatures, signatures, 'signatures', suite.readSignature.bind(suite)),
      ),

    aggregateVerify: validity(aggregateCheck),
    aggregateCheck,
    verifyBatch: (items) => judgeBatch(suite, items, false).valid,
    checkBatch: (items) => judgeBatch(suite, items, true),
  };
}

/** The calls of the proof-of-possession scheme. */
export function possessionCalls<C extends CurveName, G extends GroupName>(
  suite: Ciphersuite<C>,
  popDst: string | Uint8Array,
): BlsPopSuite<C, G> {
  const hashKey = (key: Point<C>) => suite.hash(suite.encode(key), popDst);

  const popCheck = (publicKey: unknown, proof: unknown) =>
    judge(() => {
      const [key, point] = readAll(
        () => suite.readKey(publicKey, 'publicKey'),
        () => suite.readSignature(proof, 'proof'),
      );
      const holds = suite.verify(key, hashKey(key), point);
      return verdictOf(holds, 'INVALID_SIGNATURE', 'proof is no proof of possession for this key');
    });

  function fastAggregateCheck(publicKeys: unknown, message: unknown, signature: unknown): Verdict {
    const bytes = readMessage(message, 'message');
    const keyList = suite.keys.readList(publicKeys, 'publicKeys');
    return judge(() => {
      const [keys, point] = readAll(
        () => readKeys(suite, keyList, (i) => `publicKeys[${i}]`),
        () => suite.readSignature(signature, 'signature'),
      );
      if (keys.length === 0) return emptyList('publicKeys');
      const sum = refuseIdentity(suite.keys.Point.sum(keys), 'the sum of publicKeys');
      return verdictOf(
        suite.verify(sum, suite.hash(bytes), point),
        'INVALID_SIGNATURE',
        "signature is not the aggregate of all these keys' signatures on this message",
      );
    });
  }

  return {
    ...signingCalls<C, G>(suite),

    popProve: (secretKey) =>
      withSecrets(suite.curve, ({ hold, readKey }) => {
        const key = readKey(secretKey, 'secretKey');
        return suite.encode(hold(hashKey(suite.publicKey(key)).mul(key)));
      }),

    popVerify: validity(popCheck),
    popCheck,

    aggregatePublicKeys: (publicKeys) =>
      suite.encode(sumList(suite.keys, publicKeys, 'publicKeys', suite.readKey.bind(suite))),

    fastAggregateVerify: validity(fastAggregateCheck),
    fastAggregateCheck,
  };
}
