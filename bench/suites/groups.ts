// The operations of Fr, G1, G2 and GT, and the pairing, on every curve.
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes, type CurveName } from 'millerloop';
import type { Benchmark, Contender } from '../benchmark.js';
import { CURVES, loadCurve } from '../curves.js';
import { arkworksTime } from '../peers/arkworks.js';
import { loadFfjavascript } from '../peers/ffjavascript.js';
import type { Library, Opaque } from '../peers/library.js';
import { loadMcl } from '../peers/mcl.js';
import { loadMillerloop } from '../peers/millerloop.js';
import { loadNoble } from '../peers/noble.js';

const PEERS = { 'mcl-wasm': loadMcl, noble: loadNoble, ffjavascript: loadFfjavascript };
const PRODUCT_LENGTH = 8;

/** The same inputs for every library, by number, in that library's own form. */
interface Inputs {
  scalar(index: number): Opaque;
  multiplier(index: number): Opaque;
  point(group: 'G1' | 'G2', index: number): Opaque;
  pair(index: number): [Opaque, Opaque];
}

/** Gives `undefined` if the library lacks the operation. */
type Operation = (library: Library, inputs: Inputs) => Contender | undefined;

const timing = (run: () => unknown, show: (output: Opaque) => unknown): Contender => ({
  run,
  result: (output) => String(show(output)),
});

const binary = (
  operation: (a: Opaque, b: Opaque) => unknown,
  a: Opaque,
  b: Opaque,
  show: (output: Opaque) => unknown,
) => timing(() => operation(a, b), show);

/** One operation for each of a structure's `methods`. */
function each<M extends string>(
  structure: string,
  methods: M[],
  make: (library: Library, inputs: Inputs, method: M) => Contender,
): Record<string, Operation> {
  return Object.fromEntries(
    methods.map((method) => [
      `${structure} ${method}`,
      (library, inputs) => make(library, inputs, method),
    ]),
  );
}

function groupOperations(name: 'G1' | 'G2'): Record<string, Operation> {
  return {
    ...each(name, ['add', 'sub', 'neg'], ({ [name]: group }, { point, multiplier }, method) => {
      // Products, so that neither operand is affine.
      const [a, b] = [0, 1].map((i) => group.mul(point(name, i), multiplier(i)) as Opaque);
      return binary(group[method], a, b, group.export);
    }),
    [`${name} mul`]: ({ [name]: group }, { point, multiplier }) => {
      const [base, scalar] = [point(name, 0), multiplier(1)];
      return timing(() => group.mul(base, scalar), group.export);
    },
    [`${name} hash`]: ({ [name]: { hash, export: show } }) => {
      const message = new Uint8Array(32).fill(7);
      return hash && timing(() => hash(message), show);
    },
    [`${name} decode`]: ({ [name]: { encode, decode, export: show } }, { point }) => {
      const bytes = encode?.(point(name, 0)) as Opaque;
      return decode && timing(() => decode(bytes), show);
    },
  };
}

const OPERATIONS: Record<string, Operation> = {
  pairing: ({ pairing, gt }, { pair }) => {
    const [p, q] = pair(0);
    return timing(() => pairing(p, q), gt.export);
  },
  [`product of ${PRODUCT_LENGTH} pairs`]: ({ pairingProduct, gt }, { pair }) => {
    const pairs = Array.from({ length: PRODUCT_LENGTH }, (_, i) => pair(i));
    return timing(() => pairingProduct(pairs), gt.export);
  },
  ...groupOperations('G1'),
  ...groupOperations('G2'),
  ...each('GT', ['mul', 'div', 'inv'], ({ pairing, gt }, { pair }, method) => {
    const [a, b] = [0, 1].map((i) => pairing(...pair(i)) as Opaque);
    return binary(gt[method], a, b, gt.export);
  }),
  'GT pow': ({ pairing, gt }, { pair, multiplier }) => {
    const [base, exponent] = [pairing(...pair(0)) as Opaque, multiplier(1)];
    return timing(() => gt.pow(base, exponent), gt.export);
  },
  ...each('Fr', ['add', 'sub', 'neg', 'mul', 'div', 'inv'], ({ fr }, { scalar }, method) =>
    binary(fr[method], scalar(0), scalar(1), fr.export),
  ),
};

async function setUp(curve: CurveName, operation: Operation) {
  const [entry, ours] = [await loadCurve(curve), await loadMillerloop(curve)];
  const number = (label: string) =>
    BigInt(`0x${bytesToHex(sha512(utf8ToBytes(label)))}`) % entry.Fr.ORDER;

  function inputsFor(library: Library): Inputs {
    const point: Inputs['point'] = (group, index) => {
      const multiple = entry[group].generator().mul(number(`${group} ${index}`));
      return library[group].import(ours[group].export(multiple as Opaque)) as Opaque;
    };
    return {
      scalar: (index) => library.scalar(number(`${index}`)) as Opaque,
      multiplier: (index) => (library.multiplier ?? library.scalar)(number(`${index}`)) as Opaque,
      point,
      pair: (index) => [point('G1', index), point('G2', index)],
    };
  }

  const peers: Record<string, Contender> = {};
  for (const [name, load] of Object.entries(PEERS)) {
    const library = await load(curve);
    const contender = library && operation(library, inputsFor(library));
    if (contender) peers[name] = contender;
  }
  return { ours: operation(ours, inputsFor(ours)) as Contender, peers };
}

const HEADLINES = ['pairing', 'G1 mul', 'G2 mul', 'GT pow'];

export default [
  ...CURVES.flatMap((curve) =>
    Object.entries(OPERATIONS).map(([name, operation]) => ({
      name: `${curve} ${name}`,
      slow: curve === 'bls12-381' ? /sub|neg|div|GT inv/.test(name) : !HEADLINES.includes(name),
      setup: () => setUp(curve, operation),
    })),
  ),
  ...HEADLINES.map((name) => ({
    name: `bw6-761 ${name}, beside arkworks`,
    slow: true,
    nodeOnly: true,
    setup: async () => ({
      ...(await setUp('bw6-761', OPERATIONS[name])),
      external: await arkworksTime(name),
    }),
  })),
  // No peer has a curve at this level, so our own 128-bit curve gives the scale.
  ...HEADLINES.map((name) => ({
    name: `bls24-509 ${name}, beside bls12-381`,
    slow: true,
    async setup() {
      const [contest, scale] = [
        await setUp('bls24-509', OPERATIONS[name]),
        await setUp('bls12-381', OPERATIONS[name]),
      ];
      return { ...contest, scales: { 'bls12-381': scale.ours } };
    },
  })),
] satisfies Benchmark[];
