// The smallest .ptau file, of a known secret.
import { littleEndian } from '../groth16/support.js';
import { coefficientsOf } from '../support/model.js';

export const TAU = 0x1234567n;

export const powersOf = (Group, count, errors = []) =>
  Array.from({ length: count }, (_, i) =>
    Group.generator().mul(TAU ** BigInt(i) + BigInt(errors[i] ?? 0)),
  );

/** Three powers in G1 and two in G2, each with its item of `errors` added to its logarithm. */
export function ptauFile({ G1, G2, p, fpBytes }, errors = []) {
  const u32 = (value) => littleEndian(value, 4);
  const stored = (points) =>
    points
      .flatMap((point) => Object.values(point.toAffine()))
      .flatMap(coefficientsOf)
      .map((c) => littleEndian((c << BigInt(8 * fpBytes)) % p, fpBytes));
  const header = [u32(fpBytes), littleEndian(p, fpBytes), u32(1), u32(1)];
  const sections = [
    header,
    stored(powersOf(G1, 3, errors)),
    stored(powersOf(G2, 2, errors.slice(3))),
  ].flatMap((parts, i) => {
    const content = Buffer.concat(parts);
    return [u32(i + 1), littleEndian(content.length, 8), content];
  });
  return Buffer.concat([Buffer.from('ptau'), u32(1), u32(3), ...sections]);
}
