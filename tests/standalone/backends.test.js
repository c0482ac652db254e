// Every build that this engine runs must give the same bytes.
import { expect, it } from 'vitest';
import { isSupported } from '../../js/core/builds.ts';
import { createCurve } from '../../js/core/curve.ts';
import { BACKENDS } from '../../scripts/build/targets.ts';
import { CURVES, edgeScalars } from '../support/curves.js';
import { seededRandom } from '../support/random.js';

/** A seeded walk through the groups, in which each result feeds the later operations. */
function transcript(curve) {
  const random = seededRandom(curve.name);
  const scalar = () => random.pick([random.below(curve.r), random.pick(edgeScalars(curve.r))]);
  const lines = [];
  const [ps, qs] = [curve.G1, curve.G2].map((Group) => {
    const points = [Group.identity(), Group.generator()];
    const any = () => random.pick(points);
    const moves = [
      () => any().add(any()),
      () => any().sub(any()).double(),
      () => any().mul(scalar()),
      () => any().mulVartime(scalar()),
      () => Group.hashToCurve(random.bytes(20), 'backends'),
      () => Group.fromBytes(any().toBytes()),
      () => Group.msm(points, points.map(scalar)),
    ];
    for (let i = 0; i < 60; i++) points.push(random.pick(moves)());
    lines.push(...points.map((point) => point.toHex()));
    return points;
  });
  let product = curve.GT.one();
  for (let length = 1; length < 6; length++) {
    const pairs = Array.from({ length }, () => [random.pick(ps), random.pick(qs)]);
    product = product.pow(scalar()).mul(curve.pairingProduct(pairs));
    lines.push(product.toHex(), product.compress(3).toHex());
  }
  return lines;
}

it.each(CURVES)('the builds of $name agree', async ({ name, internals }) => {
  const transcripts = [];
  for (const backend of Object.keys(BACKENDS).filter(isSupported)) {
    const build = await import(`../../js/generated/${name}/core.${backend}.js`);
    transcripts.push(transcript(createCurve(internals, build.default)));
  }
  expect(transcripts.length).toBeGreaterThan(1);
  for (const other of transcripts.slice(1)) expect(other).toEqual(transcripts[0]);
});
