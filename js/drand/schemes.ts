import type { Settings } from '../protocols/bls/ciphersuite.js';

/** How a drand network signs. */
export interface Scheme extends Omit<Settings<'bls12-381' | 'bn254'>, 'scheme'> {
  readonly id: string;
  readonly curve: 'bls12-381' | 'bn254';
  /** Whether each round also signs the previous signature. */
  readonly chained?: boolean;
}

const G1_DST = 'BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_';
const G2_DST = 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_';

export const SCHEMES: readonly Scheme[] = [
  { id: 'pedersen-bls-chained', curve: 'bls12-381', signatures: 'G2', dst: G2_DST, chained: true },
  { id: 'pedersen-bls-unchained', curve: 'bls12-381', signatures: 'G2', dst: G2_DST },
  // This deprecated scheme hashes to G1 under the DST of G2.
  { id: 'bls-unchained-on-g1', curve: 'bls12-381', signatures: 'G1', dst: G2_DST },
  { id: 'bls-unchained-g1-rfc9380', curve: 'bls12-381', signatures: 'G1', dst: G1_DST },
  {
    id: 'bls-bn254-unchained-on-g1',
    curve: 'bn254',
    signatures: 'G1',
    dst: 'BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_',
    hash: 'keccak256',
    encoding: { format: 'evm' },
  },
];
