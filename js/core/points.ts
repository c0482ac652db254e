import { affineToPlain, plainToAffine } from './affine.js';
import { checkSameLength, readArray, readBytes, readMessage, readOptions } from './arguments.js';
import { bytesToHex, concatBytes } from './bytes.js';
import { MillerloopError, typeError } from './errors.js';
import { expandMessage, readDst, readHashName } from './expand.js';
import { decodeError, decoded } from './failures.js';
import { lengthError, readLayouts } from './formats.js';
import type { CurveParameters, Group, ScalarField } from './internal.js';
import { isObject, isUint8Array } from './kinds.js';
import { Resident } from './resident.js';
import type * as api from './types.js';
import { CONTENT, TRUSTED, Value, WIPE, afterUses, guardMembers, isTrue, once } from './value.js';
import { BATCH_LENGTH, ITEM, PackedList, inBatches, readJoined } from './vector.js';
import { Failure, type Argument, type Wasm } from './wasm.js';

/** A generator builds a table on this use, by when a program has spent about as much without one. */
const USES_BEFORE_TABLE = 8;
const USES_BEFORE_LINES = 2;

/** A group, with what the pairing functions need of it. */
export interface PairingGroup<C extends api.CurveName, G extends api.GroupName> extends Group<
  C,
  G
> {
  /** Reads a point into its wasm form, or into its lines if it is prepared. */
  pairingArgument(value: unknown, name: string): Argument;
}

/** Makes a curve's `G1` or `G2`, and its vector. A point is stored in the build's own form. */
export function createGroup<C extends api.CurveName, G extends api.GroupName>(
  parameters: CurveParameters<C>,
  group: G,
  core: Wasm,
  fr: ScalarField<C>,
): PairingGroup<C, G> {
  const curve = parameters.name;
  const label = `${curve} ${group}`;
  const degree = group === 'G1' ? 1 : parameters.g2Degree;
  const plainSize = 2 * degree * parameters.fpBytes;
  // L of RFC 9380, section 5, at the 128-bit level.
  const uniformSize = degree * Math.ceil((parameters.p.toString(2).length + 128) / 8);
  const defaultLayouts = readLayouts(parameters, degree, undefined);
  const layoutsOf = (options: unknown) =>
    options === undefined ? defaultLayouts : readLayouts(parameters, degree, options);

  // Joined once, as building a name on each call would cost more than the call.
  const prefix = `${group.toLowerCase()}_`;
  const [ADD, SUB, NEG, DOUBLE, EQUALS, IS_IDENTITY] = [
    'add',
    'sub',
    'neg',
    'double',
    'equals',
    'is_identity',
  ].map((operation) => prefix + operation);
  const call = (operation: string, ...args: Argument[]) => core.call(prefix + operation, ...args);

  /** What makes a fixed point faster. Either may give `undefined`, for not yet. */
  interface Tables {
    multiples?: () => Argument | undefined;
    lines?: () => Argument | undefined;
  }

  let rawOf: (value: unknown) => Uint8Array | undefined;
  let tablesOf: (point: Point) => Tables | undefined;
  let packedOf: (value: unknown) => Uint8Array | undefined;

  const wrap = (raw: Uint8Array, tables?: Tables) => new Point(TRUSTED, raw, tables);
  const fromPlain = (plain: Uint8Array) => wrap(call('from_plain', plain));
  const vectorFromPlain = (plain: Uint8Array) => new Vector(TRUSTED, plain);

  function readRaw(value: unknown, name: string, index?: number): Uint8Array {
    const raw = rawOf(value);
    if (raw) return raw;
    throw typeError(index === undefined ? name : `${name}[${index}]`, `a ${label} point`, value);
  }

  function readRaws(values: unknown, name: string): Uint8Array[] {
    if (!Array.isArray(values)) throw typeError(name, `an array or a ${label}Vector`, values);
    return readArray(values, name).map((value, index) => readRaw(value, name, index));
  }

  function pack(values: unknown, name: string): Uint8Array {
    const packed = packedOf(values);
    if (packed) return packed;
    const raws = readRaws(values, name);
    return inBatches(raws.length, plainSize, (start, end) =>
      call('to_plain', concatBytes(raws.slice(start, end))),
    );
  }

  function decodeBytes(value: unknown, name: string, options: unknown): Point {
    const layouts = layoutsOf(options);
    const bytes = readBytes(value, name);
    const layout = layouts.find(({ size }) => size === bytes.length);
    if (!layout) {
      const sizes = layouts.map(({ size }) => size);
      throw lengthError(name, sizes, bytes.length);
    }
    const reply = core.attempt(`${prefix}decode`, bytes, layout.format, layout.compressed);
    return wrap(decoded(reply, name));
  }

  function decodeVector(value: unknown, name: string, options: unknown): Vector {
    const [{ format, compressed, size }] = layoutsOf(options);
    const bytes = readJoined(value, name, size);
    const plain = inBatches(bytes.length / size, plainSize, (start, end) => {
      const batch = bytes.subarray(start * size, end * size);
      const reply = core.attempt(`${prefix}decode_all`, batch, format, compressed);
      if (reply instanceof Failure) throw decodeError(reply, `${name}[${start + reply.index}]`);
      return reply;
    });
    return vectorFromPlain(plain);
  }

  const checkPlain = (plain: Uint8Array, name: string) =>
    wrap(decoded(core.attempt(`${prefix}check_plain`, plain), name));

  function hash(count: 1 | 2, message: unknown, dst: unknown, options: unknown): Point {
    const uniform = expandMessage(
      readMessage(message, 'message'),
      readDst(dst),
      count * uniformSize,
      readHashName(readOptions(options, ['hash']).hash),
    );
    const raw = call('hash', uniform);
    uniform.fill(0);
    return wrap(raw);
  }

  const identity = once(() => wrap(call('identity')));
  const generator = once(() => {
    const raw = call('generator');
    const resident = (operation: string) => () => new Resident(call(operation, raw));
    return wrap(raw, {
      multiples: afterUses(USES_BEFORE_TABLE, resident('precompute')),
      lines: group === 'G2' ? afterUses(USES_BEFORE_LINES, resident('prepare')) : undefined,
    });
  });

  class Point extends Value {
    readonly #raw: Uint8Array;
    readonly #tables: Tables | undefined;
    #isIdentity: boolean | undefined;

    static {
      rawOf = (value) => (isObject(value) && #raw in value ? value.#raw : undefined);
      tablesOf = (point) => point.#tables;
      Object.defineProperty(this, 'name', { value: group });
      guardMembers(this);
    }

    constructor(token: typeof TRUSTED, raw: Uint8Array, tables?: Tables) {
      super(token);
      this.#raw = raw;
      this.#tables = tables;
    }

    static generator() {
      return generator();
    }
    static identity() {
      return identity();
    }
    static random() {
      const logarithm = fr.randomNonZero();
      const point = generator().mul(logarithm);
      fr.wipe(logarithm);
      return point;
    }
    static fromBytes(bytes: unknown, encoding?: unknown) {
      return decodeBytes(bytes, 'bytes', encoding);
    }
    static fromAffine(coordinates: unknown) {
      return checkPlain(affineToPlain(parameters, degree, coordinates), 'the point');
    }
    static hashToCurve(message: unknown, dst: unknown, options?: unknown) {
      return hash(2, message, dst, options);
    }
    static encodeToCurve(message: unknown, dst: unknown, options?: unknown) {
      return hash(1, message, dst, options);
    }
    static sum(points: unknown) {
      const packed = packedOf(points);
      if (packed) return wrap(call('sum_plain', packed));
      const raws = readRaws(points, 'points');
      let total = call('identity');
      for (let start = 0; start < raws.length; start += BATCH_LENGTH) {
        total = call('sum', total, concatBytes(raws.slice(start, start + BATCH_LENGTH)));
      }
      return wrap(total);
    }
    static msm(points: unknown, scalars: unknown) {
      const bases = pack(points, 'points');
      const multipliers = fr.pack(scalars, 'scalars');
      checkSameLength(bases.length / plainSize, 'points', multipliers.length / fr.size, 'scalars');
      return wrap(call('msm', bases, multipliers));
    }

    get curve() {
      return curve;
    }
    get group() {
      return group;
    }
    get [Symbol.toStringTag]() {
      return `${label} point`;
    }
    add(other: unknown): Point {
      return wrap(core.call(ADD, this.#raw, readRaw(other, 'other')));
    }
    sub(other: unknown): Point {
      return wrap(core.call(SUB, this.#raw, readRaw(other, 'other')));
    }
    neg(): Point {
      return wrap(core.call(NEG, this.#raw));
    }
    double(): Point {
      return wrap(core.call(DOUBLE, this.#raw));
    }
    mul(scalar: unknown): Point {
      return this.#multiply('mul', scalar);
    }
    mulVartime(scalar: unknown): Point {
      return this.#multiply('mul_vartime', scalar);
    }
    #multiply(operation: string, scalar: unknown): Point {
      const plain = fr.toPlain(scalar, 'scalar');
      const table = this.#tables?.multiples?.();
      return wrap(table ? call('mul_fixed', table, plain) : call(operation, this.#raw, plain));
    }
    equals(other: unknown) {
      return isTrue(core.call(EQUALS, this.#raw, readRaw(other, 'other')));
    }
    isIdentity() {
      return (this.#isIdentity ??= isTrue(core.call(IS_IDENTITY, this.#raw)));
    }
    toBytes(encoding?: unknown) {
      const [{ format, compressed }] = layoutsOf(encoding);
      return call('encode', this.#raw, format, compressed);
    }
    toHex(encoding?: unknown) {
      return bytesToHex(this.toBytes(encoding));
    }
    toAffine() {
      return plainToAffine(parameters, call('to_plain', this.#raw));
    }
    // These tables are not resident, as the point may be a secret.
    precompute(): Point {
      const table = call('precompute', this.#raw);
      return wrap(this.#raw, { ...this.#tables, multiples: () => table });
    }
    prepare(): Point {
      if (group === 'G1') throw new MillerloopError('UNSUPPORTED', 'Only a G2 point has lines');
      const lines = call('prepare', this.#raw);
      return wrap(this.#raw, { ...this.#tables, lines: () => lines });
    }
    [CONTENT]() {
      return [this.toBytes()];
    }
    [WIPE]() {
      this.#raw.fill(0);
    }
    override toString() {
      return `${label}(${this.toHex()})`;
    }
    override toJSON() {
      return this.toHex();
    }
  }

  class Vector extends PackedList<Point> {
    readonly #plain: Uint8Array;

    static {
      packedOf = (value) => (isObject(value) && #plain in value ? value.#plain : undefined);
      Object.defineProperty(this, 'name', { value: `${group}Vector` });
      guardMembers(this);
    }

    constructor(token: typeof TRUSTED, plain: Uint8Array) {
      super(token);
      this.#plain = plain;
    }

    static from(values: unknown) {
      return vectorFromPlain(pack(values, 'values'));
    }
    static fromBytes(bytes: unknown, encoding?: unknown) {
      return decodeVector(bytes, 'bytes', encoding);
    }

    get curve() {
      return curve;
    }
    get [Symbol.toStringTag]() {
      return `${label}Vector`;
    }
    get length() {
      return this.#plain.length / plainSize;
    }
    [ITEM](index: number) {
      return fromPlain(this.#range(index, index + 1));
    }
    toBytes(encoding?: unknown) {
      const [{ format, compressed, size }] = layoutsOf(encoding);
      return inBatches(this.length, size, (start, end) =>
        call('encode_all', this.#range(start, end), format, compressed),
      );
    }
    [CONTENT]() {
      return [this.#plain];
    }
    #range(start: number, end: number) {
      return this.#plain.subarray(start * plainSize, end * plainSize);
    }
  }

  const internals: Record<keyof PairingGroup<C, G>, unknown> = {
    name: group,
    Point,
    Vector,
    plainSize,
    pack,
    fromPlain,
    vectorFromPlain,
    checkPlain,
    decodeVector,
    encodedSize: (encoding: unknown) => layoutsOf(encoding)[0].size,
    read: (value: unknown, name: string) => readRaw(value, name) && value,
    toPlain: (value: unknown, name: string) => call('to_plain', readRaw(value, name)),
    readList: (values: unknown, name: string) =>
      packedOf(values) ? [...(values as Vector)] : readArray(values, name),
    decode(value: unknown, name: string, encoding: unknown) {
      if (rawOf(value)) return value;
      if (typeof value === 'string' || isUint8Array(value)) {
        return decodeBytes(value, name, encoding);
      }
      throw typeError(name, `a ${label} point, a Uint8Array or a hex string`, value);
    },
    pairingArgument(value: unknown, name: string) {
      const raw = readRaw(value, name);
      return tablesOf(value as Point)?.lines?.() ?? raw;
    },
  };
  // The public types depend on C and G in ways that the compiler cannot follow into one class.
  return internals as PairingGroup<C, G>;
}
