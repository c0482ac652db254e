import { readBoolean, readChoice, readOptions } from './arguments.js';
import { MillerloopError } from './errors.js';
import type { CurveParameters } from './internal.js';
import type { FormatName } from './wasm.js';

/** A point encoding, checked against a group. */
export interface Layout {
  readonly format: FormatName;
  readonly compressed: boolean;
  readonly size: number;
}

/**
 * Reads the encoding options for points whose coordinates have `degree` elements of Fp. The result
 * lists the layouts that they allow, the default first.
 */
export function readLayouts(curve: CurveParameters, degree: number, options: unknown): Layout[] {
  const settings = readOptions(options, ['format', 'compressed']);
  const format = readChoice(settings.format, 'format', curve.pointFormats, curve.pointFormats[0]);
  const compressed = readBoolean(settings.compressed, 'compressed', format !== 'evm');
  if (format === 'evm') {
    if (compressed) throw new MillerloopError('INVALID_ARGUMENT', 'evm has no compressed form');
    const words = Math.ceil(curve.fpBytes / 32);
    return [{ format, compressed: false, size: 2 * degree * 32 * words }];
  }
  const short = { format, compressed: true, size: degree * curve.fpBytes };
  const long = { format, compressed: false, size: 2 * short.size };
  if (settings.compressed === undefined) return [short, long];
  return [compressed ? short : long];
}

/** Reads the encoding options for an element of GT. */
export function readGtFormat(curve: CurveParameters, options: unknown): FormatName {
  const { format } = readOptions(options, ['format']);
  return readChoice(format, 'format', curve.gtFormats, curve.gtFormats[0]);
}

/** The error for an encoding that has none of the allowed lengths. */
export function lengthError(name: string, allowed: number[], length: number): MillerloopError {
  return new MillerloopError(
    'INVALID_LENGTH',
    `${name} must be ${allowed.join(' or ')} bytes long, but is ${length}`,
  );
}
