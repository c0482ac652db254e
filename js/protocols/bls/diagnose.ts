// Looks for the mistake behind a refused signature, at the cost of a few more verifications.
import { readBytes } from '../../core/arguments.js';
import { adviceOnHexText } from '../../core/bytes.js';
import { isUint8Array } from '../../core/kinds.js';
import type { CurveName, Point } from '../../core/types.js';
import { unlessInvalid } from '../../core/verdict.js';
import { Ciphersuite, standardDsts } from './ciphersuite.js';

const SCHEMES = ['basic', 'aug', 'pop'] as const;
const DER_SEQUENCE = 0x30;

/** The arguments of a refused `verify`. `name` is what it calls the signature. */
interface Attempt {
  readonly publicKey: unknown;
  readonly message: Uint8Array;
  readonly signature: unknown;
  readonly name: string;
}

/** The bytes of an encoded point. A decoded point has none, nor has bad hex. */
function encodingOf(value: unknown): Uint8Array | undefined {
  const isEncoded = typeof value === 'string' || isUint8Array(value);
  return isEncoded ? unlessInvalid(() => readBytes(value, 'point')) : undefined;
}

/** Names the standard suite, with the groups of `suite`, in which the signature holds. */
function standardSuiteOf<C extends CurveName>(
  { curve, settings }: Ciphersuite<C>,
  key: Point<C>,
  message: Uint8Array,
  signature: Point<C>,
): string | undefined {
  const { signatures, hash } = settings;
  for (const scheme of SCHEMES) {
    const { dst } = standardDsts(curve, signatures, scheme, hash);
    if (new Ciphersuite(curve, { ...settings, scheme, dst }).signs(key, message, signature)) {
      return `the standard suite { signatures: '${signatures}', scheme: '${scheme}' }, whose DST is ${dst}`;
    }
  }
  return undefined;
}

/** For a key and a signature that each decode as the other. */
function diagnoseExchange<C extends CurveName>(
  suite: Ciphersuite<C>,
  { publicKey, message, signature, name }: Attempt,
): string | undefined {
  const [keyBytes, signatureBytes] = [encodingOf(publicKey), encodingOf(signature)];
  if (!keyBytes || !signatureBytes) return undefined;
  const first = unlessInvalid(() => suite.readSignature(keyBytes, name));
  const last = first && unlessInvalid(() => suite.readKey(signatureBytes, name));
  if (!first || !last) return undefined;
  if (suite.signs(last, message, first)) return `; publicKey and ${name} are exchanged`;

  const signatures = suite.keys.name;
  const mirrored = new Ciphersuite(suite.curve, { ...suite.settings, signatures });
  const standard = !first.isIdentity() && standardSuiteOf(mirrored, first, message, last);
  if (standard) return `; ${name} holds in ${standard}`;
  return `; publicKey and ${name} are exchanged, or belong to a suite with signatures in ${signatures}`;
}

/** For a key at the end of a SubjectPublicKeyInfo, as the Internet Computer publishes its own. */
function diagnoseDer<C extends CurveName>(suite: Ciphersuite<C>, value: unknown) {
  const bytes = encodingOf(value);
  if (bytes?.[0] !== DER_SEQUENCE) return undefined;
  const wrapped = [suite.keys, suite.signatures].find((group) => {
    const size = group.encodedSize();
    return bytes.length > size && unlessInvalid(() => group.decode(bytes.subarray(-size), 'key'));
  });
  if (!wrapped) return undefined;
  const elsewhere =
    wrapped === suite.keys ? '' : ` to a suite with signatures in ${suite.keys.name}`;
  return `; publicKey is wrapped in DER, so pass its last ${wrapped.encodedSize()} bytes${elsewhere}`;
}

/** Text to append to the reason of a refusal. It is empty if no known mistake fits. */
export function diagnose<C extends CurveName>(suite: Ciphersuite<C>, attempt: Attempt): string {
  const { publicKey, message, signature, name } = attempt;
  const key = unlessInvalid(() => suite.readKey(publicKey, 'publicKey'));
  const point = unlessInvalid(() => suite.readSignature(signature, name));
  if (key && point) {
    if (point.isIdentity()) return '; it is the point at infinity';
    const standard = standardSuiteOf(suite, key, message, point);
    return standard ? `; it holds in ${standard}` : '';
  }
  const refused = key ? signature : publicKey;
  return (
    diagnoseExchange(suite, attempt) ??
    (key ? undefined : diagnoseDer(suite, publicKey)) ??
    (isUint8Array(refused) ? adviceOnHexText(refused) : '')
  );
}
