import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '../../core/bytes.js';
import { MillerloopError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import type { CurveName } from '../../core/types.js';
import { withSecrets } from '../secrets.js';

const MIN_KEY_MATERIAL = 32;

/** KeyGen of draft-irtf-cfrg-bls-signature-04, section 2.3, which is EIP-2333's HKDF_mod_r. */
export function keyFromMaterial<C extends CurveName>(
  curve: Curve<C>,
  value: unknown,
  name: string,
): Uint8Array {
  return withSecrets(curve, ({ hold, readBytes }) => {
    const material = readBytes(value, name);
    if (material.length < MIN_KEY_MATERIAL) {
      throw new MillerloopError(
        'INVALID_LENGTH',
        `${name} must be at least ${MIN_KEY_MATERIAL} bytes long, but is ${material.length}`,
      );
    }
    const padded = hold(concatBytes([material, Uint8Array.of(0)]));
    // The draft's L: 71 on BW6-761, 48 on the other curves.
    const length = Math.ceil((3 * curve.r.toString(2).length) / 16);
    for (let salt = sha256(utf8ToBytes('BLS-SIG-KEYGEN-SALT-')); ; salt = sha256(salt)) {
      const wide = hold(hkdf(sha256, padded, salt, Uint8Array.of(0, length), length));
      const key = hold(curve.fr.reduce(wide));
      if (!key.isZero()) return key.toBytes();
    }
  });
}
