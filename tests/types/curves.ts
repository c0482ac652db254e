// Checked by tsc, and never run: each marked line must be a compile error.
import * as bls from 'millerloop';
import * as bls24 from 'millerloop/bls24-509';
import * as bn from 'millerloop/bn254';
import * as bw from 'millerloop/bw6-761';

const p: bls.G1 = bls.G1.generator();
const q: bls.G2 = bls.G2.generator().prepare();

// @ts-expect-error another group
p.add(q);
// @ts-expect-error another curve
p.add(bn.G1.generator());
// @ts-expect-error another curve's scalar
p.mul(bn.Fr.random());
// @ts-expect-error another curve's vector
bls.G1.msm([p], bn.FrVector.from([1]));
// @ts-expect-error exchanged arguments
bls.pairing(q, p);
// @ts-expect-error the groups of BW6-761 differ although their fields are the same
bw.G1.generator().add(bw.G2.generator());
// @ts-expect-error not yet in GT
bls.GT.one().mul(bls.millerLoop([[p, q]]));
// @ts-expect-error already in GT
bls.finalExponentiation(bls.GT.one());
// @ts-expect-error only G2 has lines
p.prepare();
// @ts-expect-error a format of another curve
bn.G1.generator().toBytes({ format: 'zcash' });
// @ts-expect-error a format of another curve
bn.GT.one().toBytes({ format: 'blst' });
// @ts-expect-error a message is bytes
bls.G1.hashToCurve('text', 'tag');

export const coordinates: (bigint | undefined)[] = [
  p.toAffine()?.x,
  q.toAffine()?.x.c1,
  bw.G2.generator().toAffine()?.x,
  bls24.G2.generator().toAffine()?.x.c1.c0,
];

export const narrow = (value: unknown): bls.G1 | undefined =>
  value instanceof bls.G1 ? value : undefined;
