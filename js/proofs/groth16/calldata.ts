import { bytesToHex } from '../../core/bytes.js';
import { MillerloopError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import type { CurveName, Point, PointFormat } from '../../core/types.js';
import { checkClaim, parseClaim } from './claim.js';
import type { Groth16Calldata } from './types.js';

const WORD = 32;

/** The words of a proof's points, as the curve's precompiles take them, and of its signals. */
export function toCalldata<C extends CurveName>(
  curve: Curve<C>,
  publicSignals: unknown,
  proof: unknown,
): Groth16Calldata {
  const format = 'evm' as PointFormat<C>;
  if (!curve.pointFormats.includes(format)) {
    throw new MillerloopError('UNSUPPORTED', `The EVM has no precompiles for ${curve.name}`);
  }
  const { a, b, c, signals } = checkClaim(curve, parseClaim(curve, publicSignals, proof));
  const words = (point: Point<C>) => {
    const bytes = point.toBytes({ format });
    return Array.from(
      { length: bytes.length / WORD },
      (_, i) => `0x${bytesToHex(bytes.subarray(i * WORD, (i + 1) * WORD))}` as const,
    );
  };
  const bWords = words(b);
  return [
    words(a),
    [bWords.slice(0, bWords.length / 2), bWords.slice(bWords.length / 2)],
    words(c),
    signals.map((signal) => `0x${signal.toString(16).padStart(2 * WORD, '0')}` as const),
  ];
}
