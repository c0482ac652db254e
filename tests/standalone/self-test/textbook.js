// A curve in BigInt, with gnark's encodings. The pairing of its generators and its hashed points are
// from gnark-crypto or PARI/GP. It uses nothing of the library.
import { casesOf } from '../../support/cases.js';
import { instanceOf, power } from '../../support/model.js';

/** The powers of w in an encoded element of GT. */
const GT_ORDER = [5, 3, 1, 4, 2, 0];

export const bigEndian = (value, size) =>
  Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex');

/** Reads and writes lists of elements of a field. */
function codec({ degree, words }) {
  const size = 8 * words;
  const numberAt = (bytes, i) => BigInt(`0x${bytes.toString('hex', i * size, (i + 1) * size)}`);
  return {
    read: (bytes) =>
      Array.from({ length: bytes.length / size / degree }, (_, i) =>
        Array.from({ length: degree }, (__, j) => numberAt(bytes, degree * (i + 1) - 1 - j)),
      ),
    write: (elements) =>
      Buffer.concat(elements.flatMap((each) => each.toReversed().map((c) => bigEndian(c, size)))),
  };
}

function groupOf(instance, name, hashedHex) {
  const { curve, generator } = instance[name];
  const { field } = curve;
  const { read, write } = codec(field);
  const [smaller, larger] = [
    0x80,
    instance.description.formats.points.gnark === 'ZCASH' ? 0xa0 : 0xc0,
  ];

  /** A point of the curve, or `undefined` if none has this x. */
  function decompress(encoded) {
    const bytes = Buffer.from(encoded);
    const wantsLarger = (bytes[0] & larger) === larger;
    bytes[0] &= ~larger;
    const [x] = read(bytes);
    return field.isSquare(curve.rightSide(x)) ? curve.lift(x, wantsLarger) : undefined;
  }

  return {
    decompress,
    multiple: curve.multiply,
    at: (logarithm) => curve.multiply(generator, instance.fr.from(logarithm)[0]),
    hashed: decompress(Buffer.from(hashedHex, 'hex')),
    uncompressed: ({ x, y }) => write([x, y]),
    compressed({ x, y }) {
      const bytes = write([x]);
      bytes[0] |= field.isLarger(y) ? larger : smaller;
      return bytes;
    },
  };
}

function targetOf({ twistField: field, xi, fr: { p: r } }, generatorHex) {
  const { read, write } = codec(field);
  const { zero, one } = field;
  const encoded = read(Buffer.from(generatorHex, 'hex'));
  const generator = GT_ORDER.map((_, i) => encoded[GT_ORDER.indexOf(i)]);

  function mul(f, g) {
    const product = Array(12).fill(zero);
    for (let i = 0; i < 6; i++) {
      for (let j = 0; j < 6; j++) {
        product[i + j] = field.add(product[i + j], field.mul(f[i], g[j]));
      }
    }
    return f.map((_, i) => field.add(product[i], field.mul(xi, product[i + 6])));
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
      const c = mul(a.with(0, field.add(a[0], one)), pow(b, field.order ** 3n - 2n));
      return write([c[4], c[2], c[0]]);
    },
  };
}

function scalarsOf({ fr: { p: r }, description }) {
  const size = Math.ceil(r.toString(2).length / 8);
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
    encode: (values) => Buffer.concat(values.map((value) => bigEndian(mod(value), size))),
    root: (order, base = BigInt(description.frGenerator)) =>
      power(base, (r - 1n) / BigInt(order), r),
    evaluate: (coefficients, x) => coefficients.reduceRight((sum, c) => mod(sum * x + c), 0n),
    interpolate(values, root) {
      const scale = inverse(BigInt(values.length));
      return transform(values, inverse(root)).map((c) => mod(c * scale));
    },
  };
}

export function textbookCurve(description, message, dst) {
  const instance = instanceOf(description);
  const { pairings, hashes } = casesOf(description.name);
  const hashed = hashes.find((each) => each.msg === message && each.dst === dst);
  return {
    r: instance.fr.p,
    Fr: scalarsOf(instance),
    G1: groupOf(instance, 'G1', hashed.g1),
    G2: groupOf(instance, 'G2', hashed.g2),
    GT: targetOf(instance, pairings.find(({ a, b }) => a === '1' && b === '1').gt),
  };
}
