// The constants of square roots; rust/pairing/src/sqrt.rs explains their use.
import { check, splitPowerOfTwo } from './integer.mjs';
import { array, element, integer, packed, struct } from './rust.mjs';

/** A generator g of the units whose order is a power of two. */
const twoPowerGenerator = (fp) => fp.pow(fp.nonSquare(), splitPowerOfTwo(fp.p - 1n).odd);

export function nonResidue(fp, field, value) {
  check(!field.isSquare(value), 'a non-residue is not a square');
  const norm = field.degree === 1 ? value : field.mul(value, field.conjugate(value))[0];
  const correction = fp.inv(fp.sqrt(fp.mul(norm, twoPowerGenerator(fp))));
  return struct('NonResidue', {
    value: element(field, value),
    correction: element(fp, correction),
  });
}

export function rootTables({ fp, definition }) {
  const { twoAdicity, odd } = splitPowerOfTwo(fp.p - 1n);
  const window = [5, 4, 3, 2, 1].find((width) => (twoAdicity - 1) % width === 0);
  const digitCount = (twoAdicity - 1) / window;
  const inverse = fp.inv(twoPowerGenerator(fp));
  const rows = Array.from({ length: digitCount }, (_, i) =>
    Array.from({ length: 2 ** window }, (_, digit) =>
      fp.pow(inverse, BigInt(digit) << BigInt(window * i)),
    ),
  );
  const fingerprints = (rows.at(-1) ?? []).map((power) =>
    BigInt.asUintN(64, fp.inv(fp.square(power))),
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
    u_squared: definition.uSquared
      ? `Some(${nonResidue(fp, fp, fp.from(definition.uSquared))})`
      : 'None',
  });
}
