// The peers are the two implementations that @ethereumjs/evm ships.
import { bytesToHex, hexToBytes } from 'millerloop';
import type { EthereumjsPrecompiles } from 'millerloop/evm';
import type { Benchmark } from '../benchmark.js';
import { loadCurve, type Entry } from '../curves.js';

type Slots = Record<string, (input: Uint8Array) => Uint8Array>;

function inputs({ Fr, G1, G2 }: Entry) {
  const evm = { format: 'evm' } as const;
  const scalar = (seed: number) => Fr.from(seed + 2).inv();
  const g1 = (seed: number) => G1.generator().mul(scalar(seed)).toHex(evm);
  const g2 = (seed: number) => G2.generator().mul(scalar(seed)).toHex(evm);
  const terms = (point: typeof g1, length: number) =>
    Array.from({ length }, (_, i) => point(i) + bytesToHex(scalar(i + 100).toBytes())).join('');
  const element = (seed: number) => g1(seed).slice(0, 128);
  const pairs = g1(1) + g2(2) + G1.generator().mul(scalar(2).neg()).toHex(evm) + g2(1);
  return { g1, g2, terms, element, pairs };
}

const CASES: Record<
  keyof EthereumjsPrecompiles,
  Record<string, (make: ReturnType<typeof inputs>) => string>
> = {
  bn254: {
    add: ({ g1 }) => g1(1) + g1(2),
    mul: ({ g1, terms }) => terms(g1, 1),
    'pairing of 2': ({ pairs }) => pairs,
  },
  bls: {
    addG1: ({ g1 }) => g1(1) + g1(2),
    addG2: ({ g2 }) => g2(1) + g2(2),
    'msmG1 of 16': ({ g1, terms }) => terms(g1, 16),
    'msmG2 of 16': ({ g2, terms }) => terms(g2, 16),
    mapFPtoG1: ({ element }) => element(1),
    mapFP2toG2: ({ element }) => element(1) + element(2),
    'pairingCheck of 2': ({ pairs }) => pairs,
  },
};

async function loadPeers(family: keyof EthereumjsPrecompiles): Promise<Record<string, object>> {
  const { MCLBLS, NobleBLS, NobleBN254 } = await import('@ethereumjs/evm');
  if (family === 'bn254') return { '@noble/curves': new NobleBN254() };
  const mcl = await import('mcl-wasm');
  await mcl.init(mcl.BLS12_381);
  const adapter = new MCLBLS(mcl);
  adapter.init();
  return { 'mcl-wasm': adapter, '@noble/curves': new NobleBLS() };
}

export default (['bn254', 'bls'] as const).flatMap((family) => {
  const curve = family === 'bls' ? 'bls12-381' : family;
  return Object.entries(CASES[family]).map(([label, build]) => ({
    name: `${curve} precompile ${label}`,
    nodeOnly: true,
    async setup() {
      const input = hexToBytes(build(inputs(await loadCurve(curve))));
      const [slot] = label.split(' ');
      const contender = (slots: object) => ({
        run: () => (slots as Slots)[slot](input),
        result: bytesToHex,
      });
      const { forEthereumjs } = await import('millerloop/evm');
      const peers = Object.entries(await loadPeers(family));
      return {
        ours: contender(forEthereumjs()[family]),
        peers: Object.fromEntries(peers.map(([name, slots]) => [name, contender(slots)])),
      };
    },
  }));
}) satisfies Benchmark[];
