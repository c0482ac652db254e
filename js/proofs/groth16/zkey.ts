// The layout of snarkjs's .zkey and .wtns files. Nothing here costs more than one pass of reading.
import { checkLimit } from '../../core/arguments.js';
import { bigIntToLittleEndian, littleEndianToBigInt } from '../../core/bytes.js';
import { MillerloopError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import type { CurveName, GroupName } from '../../core/types.js';
import { Cursor, readFile, readSections } from '../container.js';
import type { StoredPoints } from '../stored-points.js';
import { wrongCurve } from './verifying-key.js';

const ZKEY_SECTIONS = {
  protocol: 1,
  header: 2,
  IC: 3,
  matrices: 4,
  A: 5,
  B1: 6,
  B2: 7,
  C: 8,
  H: 9,
};
const WTNS_SECTIONS = { header: 1, values: 2 };
const PROTOCOLS: Readonly<Record<number, string>> = { 1: 'groth16', 2: 'plonk', 10: 'fflonk' };

/** The lists of points that a witness or its quotient multiplies, and their groups. */
export const QUERIES = { A: 'G1', B1: 'G1', B2: 'G2', C: 'G1', H: 'G1' } as const;
export type Query = keyof typeof QUERIES;

/** The matrices A and B of a circuit, as the file lists them. */
export interface Circuit {
  /** The number of rows, a power of two. */
  readonly domainSize: number;
  /** For each entry a matrix, a row and a column in 32 bits each, and then a value. */
  readonly entries: Uint8Array;
}

/** A .zkey whose sizes agree with each other. Its points are views of the file, not yet checked. */
export interface Zkey {
  readonly witnessLength: number;
  readonly circuit: Circuit;
  readonly fixed: Readonly<
    Record<'alpha' | 'beta1' | 'beta2' | 'gamma' | 'delta1' | 'delta2' | 'IC', StoredPoints>
  >;
  readonly queries: Readonly<Record<Query, StoredPoints>>;
}

/** The curves that snarkjs has, by bits 96 to 127 of their order: enough to name one in an error. */
const CURVES_BY_ORDER: ReadonlyMap<bigint, CurveName> = /* @__PURE__ */ new Map([
  [0x2833e848n, 'bn254'],
  [0x53bda402n, 'bls12-381'],
]);

function readModulus(cursor: Cursor): { size: number; value: bigint } {
  const size = cursor.u32();
  if (size === 0 || size > 128) throw cursor.fault(`claims a modulus of ${size} bytes`);
  return { size, value: littleEndianToBigInt(cursor.take(size)) };
}

function checkOrder(curve: Curve, cursor: Cursor, name: string): void {
  const { size, value } = readModulus(cursor);
  if (value === curve.r && size === curve.fr.size) return;
  const other = CURVES_BY_ORDER.get(BigInt.asUintN(32, value >> 96n));
  throw wrongCurve(name, other === curve.name ? undefined : other, curve.name);
}

function readEntries(curve: Curve, cursor: Cursor, rows: number, columns: number): Uint8Array {
  const entrySize = 12 + curve.fr.size;
  const entries = cursor.rest(cursor.u32() * entrySize);
  const view = new DataView(entries.buffer, entries.byteOffset, entries.length);
  for (let at = 0; at < entries.length; at += entrySize) {
    const inRange =
      view.getUint32(at, true) < 2 &&
      view.getUint32(at + 4, true) < rows &&
      view.getUint32(at + 8, true) < columns;
    if (!inRange) throw cursor.fault(`has entry ${at / entrySize} outside the circuit`);
  }
  return entries.slice();
}

/** Reads the structure of a .zkey file. */
export function parseZkey<C extends CurveName>(curve: Curve<C>, file: unknown, name: string): Zkey {
  const section = readSections(readFile(file, name), name, 'zkey', 2, ZKEY_SECTIONS);
  const protocol = PROTOCOLS[section('protocol').u32()] ?? 'an unknown protocol';
  if (protocol !== 'groth16') {
    throw new MillerloopError('INVALID_KEY', `${name} is for ${protocol}, not groth16`);
  }

  const header = section('header');
  const base = readModulus(header);
  checkOrder(curve, header, name);
  if (base.value !== curve.p || base.size !== curve.fpBytes) {
    throw wrongCurve(name, undefined, curve.name);
  }
  const [witnessLength, publicCount, domainSize] = [header.u32(), header.u32(), header.u32()];
  if (publicCount >= witnessLength) {
    throw header.fault(`claims ${publicCount} public signals among ${witnessLength} values`);
  }
  if (domainSize === 0 || (domainSize & (domainSize - 1)) !== 0) {
    throw header.fault(`claims a domain of ${domainSize} rows, which is not a power of two`);
  }

  const sizeOf = (group: GroupName) => (group === 'G1' ? curve.g1 : curve.g2).plainSize;
  const single = (label: string, group: GroupName): StoredPoints => ({
    name: `${name}.${label}`,
    group,
    bytes: header.take(sizeOf(group)),
  });
  const list = (label: Query | 'IC', count: number): StoredPoints => {
    const group = label === 'IC' ? 'G1' : QUERIES[label];
    const bytes = section(label).rest(count * sizeOf(group));
    checkLimit(count, `${name}.${label}`);
    return { name: `${name}.${label}`, group, bytes, start: 0 };
  };
  return {
    witnessLength,
    fixed: {
      alpha: single('alpha_1', 'G1'),
      beta1: single('beta_1', 'G1'),
      beta2: single('beta_2', 'G2'),
      gamma: single('gamma_2', 'G2'),
      delta1: single('delta_1', 'G1'),
      delta2: single('delta_2', 'G2'),
      IC: list('IC', publicCount + 1),
    },
    queries: {
      A: list('A', witnessLength),
      B1: list('B1', witnessLength),
      B2: list('B2', witnessLength),
      C: list('C', witnessLength - publicCount - 1),
      H: list('H', domainSize),
    },
    circuit: {
      domainSize,
      entries: readEntries(curve, section('matrices'), domainSize, witnessLength),
    },
  };
}

/** Reads a .wtns file of `length` values into their joined plain forms, a view of the file. */
export function parseWitness<C extends CurveName>(
  curve: Curve<C>,
  file: unknown,
  length: number,
): Uint8Array {
  const section = readSections(readFile(file, 'wtns'), 'wtns', 'wtns', 2, WTNS_SECTIONS);
  const header = section('header');
  checkOrder(curve, header, 'wtns');
  const count = header.u32();
  if (count !== length) {
    throw new MillerloopError(
      'INVALID_WITNESS',
      `wtns has ${count} values, but the key's circuit has ${length}`,
    );
  }

  const size = curve.fr.size;
  const values = section('values').rest(count * size);
  const order = bigIntToLittleEndian(curve.r, size);
  for (let at = 0; at < values.length; at += size) {
    let i = size - 1;
    while (i > 0 && values[at + i] === order[i]) i--;
    if (values[at + i] >= order[i]) {
      throw new MillerloopError('INVALID_WITNESS', `value ${at / size} of wtns is not below r`);
    }
  }
  if (littleEndianToBigInt(values.subarray(0, size)) !== 1n) {
    throw new MillerloopError('INVALID_WITNESS', 'wtns must start with the constant one');
  }
  return values;
}
