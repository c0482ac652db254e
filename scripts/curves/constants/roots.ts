// The constants of square roots; rust/pairing/src/sqrt.rs explains their use.
import { normBelow, type Element, type Field } from '../math/field.js';
import { check, range, splitPowerOfTwo } from '../math/integer.js';
import type { Instance } from './instance.js';
import { array, element, integer, packed, struct } from './rust.js';

/** A generator g of the units whose order is a power of two. */
const twoPowerGenerator = (fp: Field) => fp.pow(fp.nonSquare(), splitPowerOfTwo(fp.p - 1n).odd);

/** 1 / √(g · norm in Fp). */
function correction(field: Field, value: Element): string {
  const { extension } = field;
  if (extension) return correction(extension.base, normBelow(extension, value));
  return element(field, field.inv(field.sqrt(field.mul(value, twoPowerGenerator(field)))));
}

export function nonResidue(field: Field, value: Element): string {
  check(!field.isSquare(value), 'a non-residue is not a square');
  const { extension } = field;
  const norm = extension?.base.extension && nonResidue(extension.base, normBelow(extension, value));
  return struct('NonResidue', {
    value: element(field, value),
    norm: norm ? `Some(&${norm})` : 'None',
    correction: correction(field, value),
  });
}

const generatorSquares = ({ extension }: Field): string[] =>
  extension
    ? [...generatorSquares(extension.base), nonResidue(extension.base, extension.generatorSquare)]
    : [];

export function rootTables({ fp, twistField }: Instance): string {
  const { twoAdicity, odd } = splitPowerOfTwo(fp.p - 1n);
  const window = [5, 4, 3, 2].find((width) => (twoAdicity - 1) % width === 0) ?? 1;
  const digitCount = (twoAdicity - 1) / window;
  const inverse = fp.inv(twoPowerGenerator(fp));
  const rows = range(digitCount).map((i) =>
    range(2 ** window).map((digit) => fp.pow(inverse, BigInt(digit) << BigInt(window * i))),
  );
  const fingerprints = (rows.at(-1) ?? []).map((power) =>
    BigInt.asUintN(64, fp.inv(fp.square(power))[0]),
  );
  check(
    new Set(fingerprints).size === fingerprints.length,
    'the low word tells the roots of unity apart',
  );
  return struct('RootTables', {
    exponent: integer(odd / 2n),
    window,
    digit_count: digitCount,
    powers: packed(fp, rows.flat()),
    fingerprints: `&${array(fingerprints.map((word) => `0x${word.toString(16).padStart(16, '0')}`))}`,
    generator_squares: `&${array(generatorSquares(twistField))}`,
  });
}
