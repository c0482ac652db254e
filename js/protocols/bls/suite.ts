// The public face of a ciphersuite: it reads arguments, and turns bad values into `false`.
import { checkSameLength, readArray, readMessage, readObject } from '../../core/arguments.js';
import { randomBytes } from '../../core/bytes.js';
import { MillerloopError, typeError } from '../../core/errors.js';
import type { Curve, Group } from '../../core/internal.js';
import { isObject } from '../../core/kinds.js';
import type { CurveName, GroupName, Point } from '../../core/types.js';
import { unlessInvalid } from '../points.js';
import { withSecrets } from '../secrets.js';
import { readKeys, verifyAggregate, verifyWeighted } from './batch.js';
import type { Ciphersuite } from './ciphersuite.js';
import { keyFromMaterial } from './keygen.js';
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

/** The draft's Verify. `name` is what errors call the signature. */
export function verifier<C extends CurveName>(suite: Ciphersuite<C>, name: string) {
  return (publicKey: unknown, message: unknown, signature: unknown): boolean => {
    const bytes = readMessage(message, 'message');
    const key = unlessInvalid(() => suite.readKey(publicKey, 'publicKey'));
    const point = unlessInvalid(() => suite.readSignature(signature, name));
    if (!key || !point) return false;
    const hashed = suite.hashMessage(bytes, () => key);
    return suite.verify(key, hashed, point);
  };
}

/** The calls that all three schemes have. */
export function signingCalls<C extends CurveName, G extends GroupName>(
  suite: Ciphersuite<C>,
): BlsSuite<C, G> {
  const { curve } = suite;
  const readSignature = (value: unknown, name = 'signature') =>
    unlessInvalid(() => suite.readSignature(value, name));

  return {
    keyGen: (ikm) =>
      withSecrets(curve, ({ hold }) =>
        keyFromMaterial(curve, ikm === undefined ? hold(randomBytes(curve.frBytes)) : ikm, 'ikm'),
      ),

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

    verify: verifier(suite, 'signature'),

    aggregate: (signatures) =>
      suite.encode(
        sumList(suite.signatures, signatures, 'signatures', suite.readSignature.bind(suite)),
      ),

    aggregateVerify(publicKeys, messages, signature) {
      const keyList = suite.keys.readList(publicKeys, 'publicKeys');
      const texts = readArray(messages, 'messages').map((m, i) => readMessage(m, `messages[${i}]`));
      checkSameLength(keyList.length, 'publicKeys', texts.length, 'messages');
      const keys = readKeys(suite, keyList, (i) => `publicKeys[${i}]`);
      const point = readSignature(signature);
      if (!keys?.length || !point) return false;
      return verifyAggregate(suite, keys, texts, point);
    },

    verifyBatch(items) {
      const list = readArray(items, 'items').map((item, i) => readObject(item, `items[${i}]`));
      const texts = list.map((item, i) => readMessage(item.message, `items[${i}].message`));
      const keyList = list.map((item) => item.publicKey);
      const keys = readKeys(suite, keyList, (i) => `items[${i}].publicKey`);
      const points = list.map((item, i) => readSignature(item.signature, `items[${i}].signature`));
      if (!keys?.length || !points.every((point) => point !== undefined)) return false;
      return verifyWeighted(suite, keys, texts, points);
    },
  };
}

/** The calls of the proof-of-possession scheme. */
export function possessionCalls<C extends CurveName, G extends GroupName>(
  suite: Ciphersuite<C>,
  popDst: string | Uint8Array,
): BlsPopSuite<C, G> {
  const hashKey = (key: Point<C>) => suite.hash(suite.encode(key), popDst);

  return {
    ...signingCalls<C, G>(suite),

    popProve: (secretKey) =>
      withSecrets(suite.curve, ({ hold, readKey }) => {
        const key = readKey(secretKey, 'secretKey');
        return suite.encode(hold(hashKey(suite.publicKey(key)).mul(key)));
      }),

    popVerify(publicKey, proof) {
      const key = unlessInvalid(() => suite.readKey(publicKey, 'publicKey'));
      const point = unlessInvalid(() => suite.readSignature(proof, 'proof'));
      return !!key && !!point && suite.verify(key, hashKey(key), point);
    },

    aggregatePublicKeys: (publicKeys) =>
      suite.encode(sumList(suite.keys, publicKeys, 'publicKeys', suite.readKey.bind(suite))),

    fastAggregateVerify(publicKeys, message, signature) {
      const bytes = readMessage(message, 'message');
      const keyList = suite.keys.readList(publicKeys, 'publicKeys');
      const keys = readKeys(suite, keyList, (i) => `publicKeys[${i}]`);
      const point = unlessInvalid(() => suite.readSignature(signature, 'signature'));
      if (!keys || !point) return false;
      const sum = suite.keys.Point.sum(keys);
      return !sum.isIdentity() && suite.verify(sum, suite.hash(bytes), point);
    },
  };
}
