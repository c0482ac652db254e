// A new Node process, from its start to its first pairing.
import type { Benchmark, Contender } from '../benchmark.js';

// Each prints the first coefficient of e(G1, G2), in decimal.
const PROGRAMS = {
  ours: `
    import { G1, G2, init, pairing } from 'millerloop';
    const backend = process.env.MILLERLOOP_BACKEND ?? 'simd';
    if (backend !== 'simd') await init({ backend });
    const hex = pairing(G1.generator(), G2.generator()).toHex();
    console.log(String(BigInt('0x' + hex.slice(-96))));`,
  'mcl-wasm': `
    import mcl from 'mcl-wasm';
    await mcl.init(mcl.BLS12_381);
    const [p, q] = [new mcl.G1(), new mcl.G2()];
    p.setStr(process.argv[1]);
    q.setStr(process.argv[2]);
    console.log(mcl.pairing(p, q).getStr().split(' ')[0]);`,
  noble: `
    import { bls12_381 as curve } from '@noble/curves/bls12-381.js';
    console.log(String(curve.pairing(curve.G1.Point.BASE, curve.G2.Point.BASE).c0.c0.c0));`,
};

export default [
  {
    name: 'bls12-381 cold process to first pairing',
    nodeOnly: true,
    async setup() {
      const { execFileSync } = process.getBuiltinModule('child_process');
      const { G1, G2 } = await import('millerloop');
      const [p, q] = [G1.generator().toAffine(), G2.generator().toAffine()];
      const points = [`1 ${p?.x} ${p?.y}`, `1 ${q?.x.c0} ${q?.x.c1} ${q?.y.c0} ${q?.y.c1}`];
      const cold = (name: keyof typeof PROGRAMS): Contender => ({
        run: () =>
          execFileSync('node', ['--input-type=module', '--eval', PROGRAMS[name], ...points]),
        result: String,
      });
      return { ours: cold('ours'), peers: { 'mcl-wasm': cold('mcl-wasm'), noble: cold('noble') } };
    },
  },
] satisfies Benchmark[];
