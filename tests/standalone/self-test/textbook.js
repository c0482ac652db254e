// A curve in BigInt, with gnark's encodings. Its generators, the pairing of those and its hashed
// points are from gnark-crypto's vectors. It uses nothing of the library.
import { curveModel, fieldModel, power } from '../../support/model.js';
import { vectorJson } from '../../support/vectors.js';

/** `beta` is u², `xi` is w⁶, `generator` generates Fr's units, and `flags` marks the smaller y and the larger. */
const FACTS = {
  'bls12-381': { beta: -1n, xi: [1n, 1n], generator: 7n, flags: [0x80, 0xa0] },
  bn254: { beta: -1n, xi: [9n, 1n], generator: 5n, flags: [0x80, 0xc0] },
  'bls12-377': { beta: -5n, xi: [0n, 1n], generator: 22n, flags: [0x80, 0xa0] },
  'bw6-761': { beta: 0n, xi: [-4n, 0n], generator: 15n, flags: [0x80, 0xa0] },
};

/** The powers of w in an encoded element of GT. */
const GT_ORDER = [5, 3, 1, 4, 2, 0];

const sizeOf = (modulus) => 8 * Math.ceil(modulus.toString(2).length / 64);

export const bigEndian = (value, size) =>
  Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex');

/** Reads and writes lists of elements [c0, c1] of a field of this degree. */
function codec(p, degree) {
  const size = sizeOf(p);
  const numberAt = (bytes, i) => BigInt(`0x${bytes.toString('hex', i * size, (i + 1) * size)}`);
  return {
    read: (bytes) =>
      Array.from({ length: bytes.length / size / degree }, (_, i) =>
        degree === 1
          ? [numberAt(bytes, i), 0n]
          : [numberAt(bytes, 2 * i + 1), numberAt(bytes, 2 * i)],
      ),
    write: (elements) =>
      Buffer.concat(
        elements.flatMap(([c0, c1]) =>
          (degree === 1 ? [c0] : [c1, c0]).map((c) => bigEndian(c, size)),
        ),
      ),
  };
}

function groupOf({ p, r, beta, flags }, degree, generatorHex, hashedHex) {
  const { read, write } = codec(p, degree);
  const toCoordinate = ([c0, c1]) => (degree === 1 ? c0 : { c0, c1 });
  const toElement = (c) => (degree === 1 ? [c, 0n] : [c.c0, c.c1]);
  const [x, y] = read(Buffer.from(generatorHex, 'hex')).map(toCoordinate);
  const Group = { generator: () => ({ toAffine: () => ({ x, y }) }) };
  const model = curveModel({ Group, internals: { p }, beta });
  const isLarger = ([c0, c1]) => (c1 === 0n ? c0 : c1) > p / 2n;

  /** A point of the curve, or `undefined` if none has this x. */
  function decompress(encoded) {
    const bytes = Buffer.from(encoded);
    const mask = flags[0] | flags[1];
    const wantsLarger = (bytes[0] & mask) === flags[1];
    bytes[0] &= ~mask;
    const [halves] = read(bytes);
    const point = model.sample({ below: () => halves.shift() });
    if (point.y === undefined) return undefined;
    const root = toElement(point.y);
    const opposite = root.map((c) => (p - c) % p);
    return { x: point.x, y: toCoordinate(isLarger(root) === wantsLarger ? root : opposite) };
  }

  return {
    decompress,
    multiple: model.multiple,
    at: (logarithm) => model.multiple({ x, y }, ((logarithm % r) + r) % r),
    hashed: decompress(Buffer.from(hashedHex, 'hex')),
    coordinates: (point) => [point.x, point.y].map(toElement),
    uncompressed: (point) => write([point.x, point.y].map(toElement)),
    compressed(point) {
      const bytes = write([toElement(point.x)]);
      bytes[0] |= flags[Number(isLarger(toElement(point.y)))];
      return bytes;
    },
  };
}

function targetOf({ p, r, beta, xi }, degree, generatorHex) {
  const { read, write } = codec(p, degree);
  const field = fieldModel(p, beta);
  const [zero, one] = [0n, 1n].map((c0) => [c0, 0n]);
  const encoded = read(Buffer.from(generatorHex, 'hex'));
  const generator = GT_ORDER.map((_, i) => encoded[GT_ORDER.indexOf(i)]);

  function mul(f, g) {
    const product = Array(6).fill(zero);
    for (let i = 0; i < 6; i++) {
      for (let j = 0; j < 6; j++) {
        const term = field.mul(field.mul(f[i], g[j]), i + j < 6 ? one : xi);
        product[(i + j) % 6] = field.add(product[(i + j) % 6], term);
      }
    }
    return product;
  }

  const pow = (base, exponent) =>
    [...exponent.toString(2)].reduce(
      (f, bit) => (bit === '1' ? mul(mul(f, f), base) : mul(f, f)),
      [one, ...Array(5).fill(zero)],
    );

  return {
    at: (logarithm) => pow(generator, ((logarithm % r) + r) % r),
    encode: (f) => write(GT_ORDER.map((i) => f[i])),
    /** (1 + a)/b, for f = a + b·w. Both lie in the cubic extension, of the even powers of w. */
    halve(f) {
      const [a, b] = [0, 1].map((odd) => f.map((_, i) => (i % 2 ? zero : f[i + odd])));
      const c = mul(a.with(0, field.add(a[0], one)), pow(b, p ** BigInt(3 * degree) - 2n));
      return write([c[4], c[2], c[0]]);
    },
  };
}

function scalarsOf({ r, generator }) {
  const mod = (value) => ((value % r) + r) % r;
  const inverse = (value) => power(mod(value), r - 2n, r);

  /** The values of a polynomial at the powers of `root`. */
  function transform(coefficients, root) {
    if (coefficients.length === 1) return coefficients;
    const [even, odd] = [0, 1].map((parity) =>
      transform(
        coefficients.filter((_, i) => i % 2 === parity),
        mod(root * root),
      ),
    );
    let twiddle = 1n;
    return coefficients.map((_, i) => {
      const value = mod(even[i % even.length] + twiddle * odd[i % odd.length]);
      twiddle = mod(twiddle * root);
      return value;
    });
  }

  return {
    mod,
    inverse,
    transform,
    encode: (values) => Buffer.concat(values.map((value) => bigEndian(mod(value), sizeOf(r)))),
    root: (order, base = generator) => power(base, (r - 1n) / BigInt(order), r),
    evaluate: (coefficients, x) => coefficients.reduceRight((sum, c) => mod(sum * x + c), 0n),
    interpolate(values, root) {
      const scale = inverse(BigInt(values.length));
      return transform(values, inverse(root)).map((c) => mod(c * scale));
    },
  };
}

export function textbookCurve(name, message, dst) {
  const vectors = vectorJson(`gnark/${name}.json`);
  const facts = { ...FACTS[name], p: BigInt(vectors.p), r: BigInt(vectors.r) };
  const generators = vectors.pairings.find(({ a, b }) => a === '1' && b === '1');
  const hashed = vectors.hashes.find((each) => each.msg === message && each.dst === dst);
  const degree = facts.beta === 0n ? 1 : 2;
  return {
    r: facts.r,
    Fr: scalarsOf(facts),
    G1: groupOf(facts, 1, generators.g1_uncompressed, hashed.g1),
    G2: groupOf(facts, degree, generators.g2_uncompressed, hashed.g2),
    GT: targetOf(facts, degree, generators.gt),
  };
}
