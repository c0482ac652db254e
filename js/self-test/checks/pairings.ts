import type { Curve } from '../../core/internal.js';
import type { Pair } from '../../core/types.js';
import { once } from '../../core/value.js';
import { HOT_ROUNDS, type Check, type Result } from '../check.js';
import { samplePoints, sampleScalars } from '../samples.js';

export function pairingChecks(curve: Curve): Check[] {
  const ps = once(() => samplePoints(curve, curve.g1, 4));
  const qs = once(() => samplePoints(curve, curve.g2, 4));

  /** Single and joint loops, over plain and prepared points. */
  function product(): Result[] {
    const pairs = ps().map((p, i): Pair => [p, i % 2 ? qs()[i].prepare() : qs()[i]]);
    const loops = curve.millerLoop(pairs).mul(curve.millerLoop(pairs.slice(0, 3)));
    return [curve.finalExponentiation(loops)];
  }

  return [
    { name: 'pairing', rounds: HOT_ROUNDS, run: () => [curve.pairing(ps()[0], qs()[1])] },
    { name: 'pairing product', rounds: 60, run: product },
  ];
}

export function targetChecks(curve: Curve): Check[] {
  const { GT, CompressedGT } = curve;
  const [a, b, k] = sampleScalars(curve, 3);
  const elements = once(() => [a, b].map((exponent) => GT.generator().pow(exponent)));

  function arithmetic(): Result[] {
    const [x, y] = elements();
    return [x.mul(x).div(y).inv(), x.equals(y), x.div(x).isOne()];
  }

  function torus(): Result[] {
    const [x, y] = elements();
    const [half, third] = [x.compress(2), CompressedGT.fromBytes(y.compress(3).toBytes())];
    const product = half.mul(third).inv();
    return [product, product.decompress(), half.equals(third), half.equals(x.compress(3))];
  }

  return [
    { name: 'GT arithmetic', rounds: HOT_ROUNDS, run: arithmetic },
    { name: 'GT pow', rounds: HOT_ROUNDS / 3, run: () => [elements()[0].pow(k)] },
    { name: 'GT encoding', rounds: 240, run: () => [GT.fromBytes(elements()[0].toBytes())] },
    { name: 'GT compression', rounds: 240, run: torus },
  ];
}
