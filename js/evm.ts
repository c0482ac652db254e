/**
 * Ethereum's elliptic-curve precompiles: EIP-196 and EIP-197 on BN254, and EIP-2537 on BLS12-381.
 * Each takes a call's input and returns its output, or throws where the call must fail. Gas is the
 * caller's concern. Everything here runs in variable time.
 *
 * @module
 */
import { readObject } from './core/arguments.js';
import { createEntryInit, type Init } from './core/init.js';
import { curve as bls12381Curve } from './curves/bls12-381.js';
import { curve as bn254Curve } from './curves/bn254.js';
import { bls12381 } from './evm/bls12-381.js';
import { bn254 } from './evm/bn254.js';
import { builds as bls12381Builds } from './generated/bls12-381/core.js';
import { builds as bn254Builds } from './generated/bn254/core.js';

export { MillerloopError } from './core/errors.js';
export type { InitOptions } from './core/init.js';
export type { Bls12381Precompiles } from './evm/bls12-381.js';
export type { Bn254Precompiles } from './evm/bn254.js';
export type { Precompile } from './evm/operations.js';
export { bls12381, bn254 };

/** Optional. Does what the `init` of a curve does, for BN254 and BLS12-381 together. */
export const init: Init = /* @__PURE__ */ createEntryInit({
  curves: {
    bn254: () => ({ curve: bn254Curve, builds: bn254Builds }),
    'bls12-381': () => ({ curve: bls12381Curve, builds: bls12381Builds }),
  },
});

/** Precompiles by name, each from its input to its output. */
export type Precompiles<Name extends string> = Record<Name, (input: Uint8Array) => Uint8Array>;

/** The `bn254` and `bls` options of `createEVM` in `@ethereumjs/evm`. */
export interface EthereumjsPrecompiles {
  /** An `EVMBN254Interface`. */
  bn254: Precompiles<'add' | 'mul' | 'pairing'>;
  /** An `EVMBLSInterface`. */
  bls: Precompiles<
    'addG1' | 'addG2' | 'msmG1' | 'msmG2' | 'mapFPtoG1' | 'mapFP2toG2' | 'pairingCheck'
  >;
}

/**
 * Adds the precompiles to the options of `@ethereumjs/evm`: `createEVM(forEthereumjs({ common }))`.
 * Pass the result itself. `createEVM` 10.1 overwrites the `bn254` of a copy with its own default.
 */
export function forEthereumjs<Options extends object = object>(
  options?: Options,
): Options & EthereumjsPrecompiles {
  const others = options === undefined ? {} : readObject(options, 'options');

  // The EVM takes any exception for invalid input, and would finish the block with a wrong state.
  // So an engine that cannot run the wasm must fail here.
  bn254.add(new Uint8Array());
  bls12381.addG1(new Uint8Array(256));

  const { mapFpToG1, mapFp2ToG2, ...sameNames } = bls12381;
  const pinned = { add: bn254.add, mul: bn254.mul, pairing: bn254.pairingCheck };
  return {
    ...(others as Options),
    bls: { ...sameNames, mapFPtoG1: mapFpToG1, mapFP2toG2: mapFp2ToG2 },
    get bn254() {
      return pinned;
    },
    set bn254(_default) {},
  };
}
