// The powers-of-tau files of snarkjs.
import { littleEndianToBigInt } from '../../core/bytes.js';
import { MillerloopError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import type { CurveName, GroupName } from '../../core/types.js';
import type { Proofs } from '../../core/wasm.js';
import { readFile, readSections } from '../container.js';
import { readStoredPoints } from '../stored-points.js';
import { checkPowers, chooseCounts, type Powers } from './powers.js';

const SECTIONS = { header: 1, tauG1: 2, tauG2: 3 };

/** The curves that snarkjs has, by the length of a coordinate. */
const CURVES_BY_SIZE: Readonly<Record<number, CurveName>> = { 32: 'bn254', 48: 'bls12-381' };

/** Reads and checks the first powers of a file. The rest is only checked to be there. */
export function readPtau<C extends CurveName>(
  curve: Curve<C>,
  proofs: Proofs,
  file: unknown,
  options: unknown,
): Powers {
  const name = 'the setup';
  const section = readSections(readFile(file, name), name, 'ptau', 1, SECTIONS);

  const header = section('header');
  const fieldSize = header.u32();
  const modulus = header.take(fieldSize);
  if (fieldSize !== curve.fpBytes || littleEndianToBigInt(modulus) !== curve.p) {
    const guess = CURVES_BY_SIZE[fieldSize];
    const other = guess && guess !== curve.name ? guess : 'another curve';
    throw new MillerloopError('WRONG_CURVE', `The setup is for ${other}, not for ${curve.name}`);
  }
  const power = header.u32();
  if (power > 32) throw header.fault(`claims 2^${power} powers`);

  const available = { G1: 2 * 2 ** power - 1, G2: 2 ** power };
  const { size, g1Count, g2Count } = chooseCounts(options, available.G1, available.G2);
  const read = (group: GroupName, { plainSize }: { plainSize: number }, count: number) => {
    const all = section(`tau${group}`).rest(available[group] * plainSize);
    const bytes = all.subarray(0, count * plainSize);
    const points = { name: `tau${group}`, group, bytes, start: 0 };
    return readStoredPoints(curve, proofs, points, { trusted: false });
  };
  const [g1, g2] = [read('G1', curve.g1, g1Count), read('G2', curve.g2, g2Count)];
  return checkPowers(curve, { size, g1, g2 });
}
