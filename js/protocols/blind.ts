// Blind BLS signatures (Boldyreva, PKC 2003), with multiplicative blinding.
import { readBytes, readMessage } from '../core/arguments.js';
import type { Bytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import type { Curve } from '../core/internal.js';
import type { CurveName, Fr, Point } from '../core/types.js';
import { judge, readAll, validity, verdictOf, type Verdict } from '../core/verdict.js';
import type { PointInput } from './bls/types.js';
import { curveDst } from './domains.js';
import { readFormat, writeFormat } from './header.js';
import { refuseIdentity } from './points.js';
import { withSecrets, type Secrets } from './secrets.js';

/**
 * Signatures on messages that the signer never sees. A blind signer multiplies any point by its
 * key, so its keys are tagged, and no other protocol takes them.
 */
export interface Blind<C extends CurveName = CurveName> {
  /** A fresh key pair for a signer. */
  keyPair(): { secretKey: Uint8Array; publicKey: Uint8Array };
  /** The public key of a signer's secret key. */
  getPublicKey(secretKey: Bytes): Uint8Array;
  /** Hides a message. Send `request` to the signer, and keep `state` secret for `finish`. */
  request(message: Uint8Array): { request: Uint8Array; state: Uint8Array };
  /** The signer's response to a request. */
  sign(secretKey: Bytes, request: PointInput<C, 'G1'>): Uint8Array;
  /** Turns the response into a signature. It throws if that signature is not valid. */
  finish(publicKey: Bytes, state: Bytes, response: PointInput<C, 'G1'>): Uint8Array;
  /** Whether the signature is valid. A malformed key or signature gives `false`. */
  verify(publicKey: Bytes, message: Uint8Array, signature: PointInput<C, 'G1'>): boolean;
  /** `verify`, with the reason for a refusal. */
  check(publicKey: Bytes, message: Uint8Array, signature: PointInput<C, 'G1'>): Verdict;
}

/** The `blind` object of a curve. */
export function createBlind<C extends CurveName>(curve: Curve<C>): Blind<C> {
  const { g1, g2, G1, G2 } = curve;
  const hash = (message: Uint8Array) => G1.hashToCurve(message, curveDst(curve, 'BLIND'));

  const publicKeyOf = (key: Fr<C>) =>
    writeFormat(curve, 'blind-signing public key', [G2.generator().mul(key).toBytes()]);

  function readSecretKey(secrets: Secrets<C>, value: unknown): Fr<C> {
    const [key] = readFormat(secrets.readBytes(value, 'secretKey'), 'secretKey', curve, {
      kind: 'blind-signing secret key',
      code: 'INVALID_SECRET_KEY',
      sizes: [curve.frBytes],
    });
    return secrets.readKey(key, 'secretKey');
  }

  function readPublicKey(value: unknown): Point<C, 'G2'> {
    const [key] = readFormat(readBytes(value, 'publicKey'), 'publicKey', curve, {
      kind: 'blind-signing public key',
      code: 'INVALID_PUBLIC_KEY',
      sizes: [g2.encodedSize()],
    });
    return refuseIdentity(g2.decode(key, 'publicKey'), 'publicKey');
  }

  // Constant time, unlike `pairingCheck`: in `finish` the message is still a secret.
  const isValid = (key: Point<C, 'G2'>, hashed: Point<C, 'G1'>, negated: Point<C, 'G1'>) =>
    curve
      .pairingProduct([
        [hashed, key],
        [negated, G2.generator()],
      ])
      .isOne();

  function check(publicKey: unknown, message: unknown, signature: unknown): Verdict {
    const bytes = readMessage(message, 'message');
    return judge(() => {
      const [key, point] = readAll(
        () => readPublicKey(publicKey),
        () => g1.decode(signature, 'signature'),
      );
      return verdictOf(
        isValid(key, hash(bytes), point.neg()),
        'INVALID_SIGNATURE',
        'signature does not hold for this key and message',
      );
    });
  }

  return Object.freeze<Blind<C>>({
    keyPair: () =>
      withSecrets(curve, ({ hold }) => {
        const key = hold(curve.fr.randomNonZero());
        return {
          secretKey: writeFormat(curve, 'blind-signing secret key', [hold(key.toBytes())]),
          publicKey: publicKeyOf(key),
        };
      }),

    getPublicKey: (secretKey) =>
      withSecrets(curve, (secrets) => publicKeyOf(readSecretKey(secrets, secretKey))),

    request: (message) =>
      withSecrets(curve, ({ hold }) => {
        const hashed = hold(hash(readMessage(message, 'message')));
        const factor = hold(curve.fr.randomNonZero());
        const fields = [hold(factor.toBytes()), hold(hashed.toBytes())];
        return {
          request: hold(hashed.mul(factor)).toBytes(),
          state: writeFormat(curve, 'blind-signing state', fields),
        };
      }),

    sign: (secretKey, request) =>
      withSecrets(curve, (secrets) => {
        const key = readSecretKey(secrets, secretKey);
        const point = refuseIdentity(g1.decode(request, 'request'), 'request');
        return secrets.hold(point.mul(key)).toBytes();
      }),

    finish: (publicKey, state, response) =>
      withSecrets(curve, ({ hold, readBytes: readSecret, readKey }) => {
        const key = readPublicKey(publicKey);
        const fields = readFormat(readSecret(state, 'state'), 'state', curve, {
          kind: 'blind-signing state',
          code: 'INVALID_ARGUMENT',
          sizes: [curve.frBytes, g1.encodedSize()],
        });
        const inverse = hold(readKey(fields[0], 'state').inv());
        const hashed = refuseIdentity(hold(g1.decode(fields[1], 'state')), 'state');
        const signature = hold(g1.decode(response, 'response').mul(inverse));
        if (isValid(key, hashed, hold(signature.neg()))) return signature.toBytes();
        throw new MillerloopError(
          'INVALID_SIGNATURE',
          'response does not answer this request under publicKey',
        );
      }),

    verify: validity(check),
    check,
  });
}
