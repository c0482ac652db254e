// Multi-scalar multiplication in G1. Each library gets its points and scalars in its own best form.
import type { CurveName } from 'millerloop';
import { curve as bls12381 } from '../../../js/curves/bls12-381.js';
import { curve as bn254 } from '../../../js/curves/bn254.js';
import type { Curve } from '../../../js/core/internal.js';
import type { Fr, Point, PointVector, Vector } from '../../../js/core/types.js';
import type { Benchmark, Contender } from '../benchmark.js';

interface Input {
  points: PointVector<CurveName, 'G1'>;
  scalars: Vector<Fr>;
  expected: Point<CurveName, 'G1'>;
}

/**
 * Distinct points with known logarithms, and full-size scalars. A million point objects would not
 * fit in memory, so they are packed in batches, through the curve's internals.
 */
function makeInput({ Fr, G1, fr, g1 }: Curve, count: number): Input {
  const batch = 1024;
  const [points, scalars] = [g1.plainSize, fr.size].map((size) => new Uint8Array(count * size));
  const step = Fr.from(7).inv();
  let [logarithm, scalar, total] = [Fr.from(3).inv(), Fr.from(5).inv(), Fr.from(0)];
  const stride = G1.generator().mul(step);
  let point = G1.generator().mul(logarithm);
  for (let start = 0; start < count; start += batch) {
    const terms = Array.from({ length: batch }, () => {
      [point, logarithm, scalar] = [
        point.add(stride),
        logarithm.add(step),
        scalar.mul(scalar).add(1),
      ];
      total = total.add(logarithm.mul(scalar));
      return { point, scalar };
    });
    points.set(
      g1.pack(
        terms.map((term) => term.point),
        'points',
      ),
      start * g1.plainSize,
    );
    scalars.set(
      fr.pack(
        terms.map((term) => term.scalar),
        'scalars',
      ),
      start * fr.size,
    );
  }
  const expected = G1.generator().mul(total);
  return { points: g1.vectorFromPlain(points), scalars: fr.vectorFromPlain(scalars), expected };
}

async function ffjavascript(curve: Curve, { points, scalars }: Input): Promise<Contender> {
  // It is under the GPL, so it stays out of bundles: they do not follow a name in a variable.
  const name = 'ffjavascript';
  const builders = await import(/* @vite-ignore */ name);
  const oneThread = true;
  const { G1 } = await builders[curve.name === 'bn254' ? 'buildBn128' : 'buildBls12381'](oneThread);
  const bases = new Uint8Array(points.length * curve.g1.plainSize);
  [...points].forEach((point, i) => {
    bases.set(G1.fromObject(Object.values(point.toAffine() ?? {})), i * curve.g1.plainSize);
  });
  const multipliers = curve.fr.pack(scalars, 'scalars');
  return {
    run: () => G1.multiExpAffine(bases, multipliers),
    result: (sum) => G1.toObject(G1.toAffine(sum)).slice(0, 2).join(' '),
  };
}

async function mclWasm(curve: Curve, { points, scalars }: Input): Promise<Contender> {
  const imported = await import('mcl-wasm');
  const mcl = (imported.default ?? imported) as typeof imported;
  await mcl.init(curve.name === 'bn254' ? mcl.BN_SNARK1 : mcl.BLS12_381);
  mcl.verifyOrderG1(false);
  const bases = Array.from(points, (point) => {
    const base = new mcl.G1();
    base.setStr(`1 ${coordinates(point)}`);
    return base;
  });
  const multipliers = Array.from(scalars, (scalar) => {
    const multiplier = new mcl.Fr();
    multiplier.setStr(String(scalar.toBigInt()));
    return multiplier;
  });
  return {
    run: () => mcl.mulVec(bases, multipliers),
    result: (sum: (typeof bases)[0]) => sum.getStr().slice('1 '.length),
  };
}

const coordinates = (point: Point) => Object.values(point.toAffine() ?? {}).join(' ');

function benchmark(curve: Curve, power: number): Benchmark {
  return {
    name: `${curve.name} G1 MSM of ${2 ** power}`,
    slow: power > 12,
    nodeOnly: power > 16,
    async setup() {
      const input = makeInput(curve, 2 ** power);
      // At a million points a peer needs a minute a run, so the known logarithms alone check the sum.
      const peers: Record<string, Contender> = {};
      if (power <= 12) peers['mcl-wasm'] = await mclWasm(curve, input);
      if (power <= 16 && typeof process !== 'undefined') {
        peers.ffjavascript = await ffjavascript(curve, input);
      }
      return {
        ours: {
          run: () => curve.G1.msm(input.points, input.scalars),
          result(sum: Input['expected']) {
            if (!sum.equals(input.expected)) throw new Error('The sum is wrong');
            return coordinates(sum);
          },
        },
        peers,
        note: () => `${Math.round(curve.core.instance.memory.length / 1e6)} MB of wasm memory`,
      };
    },
  };
}

const CURVES = [bls12381, bn254] as unknown as Curve[];

export default CURVES.flatMap((curve) => [12, 16, 20].map((power) => benchmark(curve, power)));
