// How MSM and products of pairings grow with their size, beside the naive way: one term at a time.
import type { CurveName } from 'millerloop';
import type { Benchmark, Contender, Contest } from '../benchmark.js';
import { CURVES, loadCurve } from '../curves.js';
import type { Library, Opaque } from '../peers/library.js';
import { loadMcl } from '../peers/mcl.js';
import { loadMillerloop } from '../peers/millerloop.js';
import { loadNoble } from '../peers/noble.js';

const MSM_SIZES = [4, 16, 64, 256, 1024, 4096];
const PRODUCT_SIZES = [1, 2, 4, 8, 16, 32];
/** Past this, noble takes seconds a run. */
const NOBLE_MSM_LIMIT = 256;
const NAIVE = 'ours, one by one';

const timing = (run: () => unknown, show: (output: Opaque) => bigint[]): Contender => ({
  run,
  result: (output) => String(show(output)),
});

/** Random points, in the form that decoding leaves them in, for any library. */
async function randomPoints(curve: CurveName, group: 'G1' | 'G2', count: number) {
  const [entry, ours] = [await loadCurve(curve), await loadMillerloop(curve)];
  const coordinates = Array.from({ length: count }, () =>
    ours[group].export(entry[group].random() as Opaque),
  );
  return (library: Library) => coordinates.map((each) => library[group].import(each) as Opaque);
}

async function msm(curve: CurveName, size: number): Promise<Contest> {
  const { Fr, G1 } = await loadCurve(curve);
  const pointsFor = await randomPoints(curve, 'G1', size);
  const numbers = Array.from({ length: size }, () => Fr.random().toBigInt());
  function contender(library: Library, sum: (points: Opaque[], scalars: Opaque[]) => unknown) {
    const points = pointsFor(library);
    const scalars = numbers.map((number) => library.scalar(number) as Opaque);
    return timing(() => sum(points, scalars), library.G1.export);
  }

  const peers: Record<string, Contender> = {};
  const mcl = await loadMcl(curve);
  if (mcl) {
    const imported = await import('mcl-wasm');
    peers['mcl-wasm'] = contender(mcl, ((imported.default ?? imported) as typeof imported).mulVec);
  }
  const noble = size <= NOBLE_MSM_LIMIT && (await loadNoble(curve));
  if (noble) {
    const { pippenger } = await import('@noble/curves/abstract/curve.js');
    peers.noble = contender(noble, (points, scalars) =>
      pippenger((points[0] as object).constructor as Opaque, points, scalars),
    );
  }

  const ours = await loadMillerloop(curve);
  // An MSM takes variable time, so the naive way may too.
  const oneByOne = (points: ReturnType<typeof G1.random>[], scalars: bigint[]) =>
    points.reduce((sum, point, i) => sum.add(point.mulVartime(scalars[i])), G1.identity());
  return {
    ours: contender(ours, (points, scalars) => G1.msm(points, scalars)),
    peers,
    references: { [NAIVE]: contender(ours, oneByOne) },
  };
}

async function product(curve: CurveName, size: number): Promise<Contest> {
  const firsts = await randomPoints(curve, 'G1', size);
  const seconds = await randomPoints(curve, 'G2', size);
  function contender(library: Library, multiply = library.pairingProduct) {
    const others = seconds(library);
    const pairs = firsts(library).map((point, i): [Opaque, Opaque] => [point, others[i]]);
    return timing(() => multiply(pairs), library.gt.export);
  }

  const peers: Record<string, Contender> = {};
  for (const [name, load] of Object.entries({ 'mcl-wasm': loadMcl, noble: loadNoble })) {
    const library = await load(curve);
    if (library) peers[name] = contender(library);
  }
  const ours = await loadMillerloop(curve);
  const oneByOne: Library['pairingProduct'] = (pairs) =>
    pairs
      .map((pair) => ours.pairing(...pair))
      .reduce((a, b) => ours.gt.mul(a as Opaque, b as Opaque));
  return { ours: contender(ours), peers, references: { [NAIVE]: contender(ours, oneByOne) } };
}

export default CURVES.flatMap((curve) => [
  ...MSM_SIZES.map((size) => ({
    name: `${curve} scaling: G1 terms, ${size}`,
    slow: true,
    setup: () => msm(curve, size),
  })),
  ...PRODUCT_SIZES.map((size) => ({
    name: `${curve} scaling: pairs, ${size}`,
    slow: true,
    setup: () => product(curve, size),
  })),
]) satisfies Benchmark[];
