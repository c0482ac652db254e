// Only these functions import mainnet's points, and lazily, so no other program downloads them.
import { readBoolean, readOptions } from '../core/arguments.js';
import { MillerloopError } from '../core/errors.js';
import { curve, proofs } from '../curves/bls12-381.js';
import { readEthereumSetup } from '../proofs/kzg/ethereum-setup.js';
import { Setup } from '../proofs/kzg/setup.js';
import { pointsOf, type SetupPoints } from './points.js';
import { createProver, type Prover } from './prover.js';
import type { BlobKzg, BlobKzgVerifier, LoadKzgOptions } from './types.js';
import { createVerifier } from './verifier.js';

/** Every caller shares mainnet's tables. */
let mainnetProver: Prover | undefined;

/** Waits for a list of points that scripts/build/tables.ts wrote, and puts off decoding it. */
async function shipped(module: Promise<{ default: string }>): Promise<() => Uint8Array> {
  const { default: base64 } = await module.catch((cause) => {
    throw new MillerloopError('INVALID_MODULE', 'The mainnet setup could not be imported', {
      cause,
    });
  });
  if (!base64) {
    throw new MillerloopError('INVALID_MODULE', 'This copy of millerloop lacks the mainnet setup');
  }
  return () => {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  };
}

/** The points of a caller's setup, or else mainnet's. */
export async function loadPoints(setup: unknown): Promise<SetupPoints> {
  if (setup !== undefined) return loadCustomPoints(setup);
  const [verifier, lagrange, cells] = await Promise.all([
    shipped(import('../generated/mainnet/verifier.js')),
    shipped(import('../generated/mainnet/lagrange.js')),
    shipped(import('../generated/mainnet/cells.js')),
    proofs.load(),
  ]);
  return { verifier, lagrange, cells };
}

async function loadCustomPoints(setup: unknown): Promise<SetupPoints> {
  await proofs.load();
  const powers = Setup.is(setup)
    ? Setup.open(curve, setup)
    : readEthereumSetup(curve, proofs, setup, undefined);
  return pointsOf(curve, proofs, powers);
}

/** Loads EIP-4844 and EIP-7594. The mainnet setup ships in the package, already checked. */
export async function loadKzg(options?: LoadKzgOptions): Promise<BlobKzg> {
  const { setup, precompute } = readOptions(options, ['setup', 'precompute']);
  const isEager = readBoolean(precompute, 'precompute', false);
  const points = await loadPoints(setup);
  const prover =
    setup === undefined
      ? (mainnetProver ??= createProver(curve, proofs, points))
      : createProver(curve, proofs, points);
  if (isEager) prover.precompute();
  return { ...createVerifier(curve, proofs, points), ...prover.methods };
}

/** Loads only the `verify` methods, and so none of the 1.2 MB of points that proving needs. */
export async function loadKzgVerifier(
  options?: Pick<LoadKzgOptions, 'setup'>,
): Promise<BlobKzgVerifier> {
  const { setup } = readOptions(options, ['setup']);
  if (setup !== undefined) return createVerifier(curve, proofs, await loadCustomPoints(setup));
  const [verifier] = await Promise.all([
    shipped(import('../generated/mainnet/verifier.js')),
    proofs.load(),
  ]);
  return createVerifier(curve, proofs, { verifier });
}
