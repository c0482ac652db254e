import { bytesToHex, type CurveName, type Fr, type G1, type GT } from 'millerloop';
import { loadCurve, type Entry } from '../curves.js';
import { dstOf, type GroupOperations, type Library } from './library.js';

type Coordinate = bigint | { c0: bigint; c1: bigint };

const flatten = (value: Coordinate) => (typeof value === 'bigint' ? [value] : [value.c0, value.c1]);

function operations(Group: Entry['G1'], dst: string): GroupOperations {
  return {
    import([a, b, c, d]) {
      const affine =
        c === undefined ? { x: a, y: b } : { x: { c0: a, c1: b }, y: { c0: c, c1: d } };
      return Group.fromAffine(affine as never);
    },
    export: (point: G1) => Object.values<Coordinate>({ ...point.toAffine() }).flatMap(flatten),
    add: (a: G1, b: G1) => a.add(b),
    sub: (a: G1, b: G1) => a.sub(b),
    neg: (a: G1) => a.neg(),
    mul: (point: G1, scalar: Fr) => point.mul(scalar),
    hash: (message) => Group.hashToCurve(message, dst),
    encode: (point: G1) => point.toBytes(),
    decode: (bytes) => Group.fromBytes(bytes),
  };
}

export async function loadMillerloop(curve: CurveName): Promise<Library> {
  const entry = await loadCurve(curve);
  const digits = entry.G1.generator().toHex().length;
  return {
    scalar: (value) => entry.Fr.from(value),
    fr: {
      add: (a: Fr, b: Fr) => a.add(b),
      sub: (a: Fr, b: Fr) => a.sub(b),
      neg: (a: Fr) => a.neg(),
      div: (a: Fr, b: Fr) => a.div(b),
      mul: (a: Fr, b: Fr) => a.mul(b),
      inv: (a: Fr) => a.inv(),
      export: (a: Fr) => a.toBigInt(),
    },
    G1: operations(entry.G1, dstOf('G1')),
    G2: operations(entry.G2 as never, dstOf('G2')),
    gt: {
      mul: (a: GT, b: GT) => a.mul(b),
      div: (a: GT, b: GT) => a.div(b),
      inv: (a: GT) => a.inv(),
      pow: (a: GT, scalar: Fr) => a.pow(scalar),
      export(element: GT) {
        const descending = bytesToHex(element.toBytes()).match(new RegExp(`.{${digits}}`, 'g'));
        return (descending ?? []).map((hex) => BigInt(`0x${hex}`)).toReversed();
      },
    },
    pairing: entry.pairing,
    pairingProduct: entry.pairingProduct,
  };
}
