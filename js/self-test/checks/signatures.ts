import { utf8ToBytes } from '../../core/bytes.js';
import type { Curve } from '../../core/internal.js';
import { createBls } from '../../protocols/bls/create.js';
import type { Check, Result } from '../check.js';
import { DST, MESSAGE, sampleScalars } from '../samples.js';

export function signatureChecks(curve: Curve): Check[] {
  const secretKey = curve.Fr.from(sampleScalars(curve, 1)[0]).toBytes();
  const message = utf8ToBytes(MESSAGE);

  return (['G1', 'G2'] as const).map((signatures) => {
    const suite = createBls(curve).suite({ signatures, scheme: 'basic', dst: DST });

    function run(): Result[] {
      const [publicKey, signature] = [
        suite.getPublicKey(secretKey),
        suite.sign(secretKey, message),
      ];
      const item = { publicKey, message, signature };
      return [
        publicKey,
        signature,
        suite.verify(publicKey, message, signature),
        suite.verify(publicKey, message.subarray(1), signature),
        suite.verifyBatch([item, item]),
      ];
    }
    return { name: `BLS signatures in ${signatures}`, rounds: 12, run };
  });
}
