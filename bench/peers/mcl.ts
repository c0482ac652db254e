import type { Fr, G1, G2, GT } from 'mcl-wasm';
import type { GroupOperations, Loader } from './library.js';

const numbers = (value: { getStr(base: number): string }) =>
  value.getStr(10).split(' ').map(BigInt);

export const loadMcl: Loader = async (curve) => {
  if (curve !== 'bls12-381' && curve !== 'bn254' && curve !== 'bls12-377') return undefined;
  const imported = await import('mcl-wasm');
  const mcl = (imported.default ?? imported) as typeof imported;
  const ids = { 'bls12-381': mcl.BLS12_381, bn254: mcl.BN_SNARK1, 'bls12-377': mcl.BLS12_377 };
  await mcl.init(ids[curve]);
  const hashes = curve === 'bls12-381';
  if (hashes) mcl.setMapToMode(mcl.IRTF);
  // Every point of BN254's G1 is in the subgroup.
  mcl.verifyOrderG1(curve !== 'bn254');
  mcl.verifyOrderG2(true);

  const { add, sub, neg, mul, div, inv } = mcl;

  function parse<T extends Fr | G1 | G2>(value: T, text: string): T {
    value.setStr(text, 10);
    return value;
  }

  const group = (Point: new () => G1 | G2, hash: GroupOperations['hash']): GroupOperations => ({
    import: (coordinates) => parse(new Point(), `1 ${coordinates.join(' ')}`),
    export: (point) => numbers(point).slice(1),
    add,
    sub,
    neg,
    mul,
    hash: hashes ? hash : undefined,
    encode: (point: G1) => point.serialize(),
    decode(bytes) {
      const point = new Point();
      point.deserialize(bytes);
      return point;
    },
  });

  return {
    scalar: (value) => parse(new mcl.Fr(), String(value)),
    fr: { add, sub, neg, mul, div, inv, export: (a) => numbers(a)[0] },
    G1: group(mcl.G1, mcl.hashAndMapToG1),
    G2: group(mcl.G2, mcl.hashAndMapToG2),
    gt: { mul, div, inv, pow: mcl.pow, export: numbers },
    pairing: mcl.pairing,
    pairingProduct: (pairs) =>
      mcl.finalExp(pairs.map(([p, q]) => mcl.millerLoop(p, q)).reduce((a, b): GT => mcl.mul(a, b))),
  };
};
