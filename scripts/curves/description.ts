// What defines a curve. Its Rust, its wasm targets, its TypeScript and its tests follow from this.
import type { Family } from './families.js';
import type { Coefficients } from './math/field.js';

export const GROUPS = ['G1', 'G2'] as const;
export type GroupName = (typeof GROUPS)[number];

/** The field of G2's coordinates, by its degree over Fp, and the ξ with w⁶ = ξ above it. */
export type Tower =
  | { readonly degree: 1; readonly xi: number }
  // Fp2 is Fp[u]/(u² − uSquared). There ξ is xiReal + u, and Fp4 is made by a root ξ of that.
  | { readonly degree: 2 | 4; readonly uSquared: number; readonly xiReal: number };

/** A point by its x, and by whether its y is above −y. */
export interface Generator {
  readonly x: Coefficients;
  readonly largerY: boolean;
}

/** The simplified SWU map onto y² = x³ + ax + b, and then the dual of Vélu's isogeny to that curve. */
export interface Sswu {
  readonly z: Coefficients;
  readonly a: Coefficients;
  readonly b: Coefficients;
  readonly degree: number;
  /** Whether the isogeny is the negative of that dual. */
  readonly negated?: boolean;
}

/** The constants of `PointFormat` and `GtFormat` in rust/pairing/src/encoding/formats.rs. */
type PointLayout = 'ZCASH' | 'GNARK_BN254' | 'ARKWORKS' | 'EIP_197' | 'EIP_2537';
type GtLayout = 'GNARK' | 'NOBLE' | 'ARKWORKS' | 'BLST';

/** Every curve has these two formats, so that generic code can name them. */
type Formats<Other extends string, Layout> = Readonly<
  Record<'gnark' | 'arkworks', Layout> & Partial<Record<Other, Layout>>
>;

/** A curve y² = x³ + b. Once it is released, no field but the formats may change. */
export interface Description {
  /** The name of its entry, in lower case. */
  readonly name: string;
  /** Its place in the list, from 1. Stored formats name the curve by this. */
  readonly id: number;
  /** The level that its hash function and its lengths of random bytes are chosen for. */
  readonly securityBits: 128 | 192;
  readonly family: Family;
  readonly b: number;
  readonly tower: Tower;
  /** Whether G2 lies on y² = x³ + b·ξ or on y² = x³ + b/ξ. */
  readonly twist: 'Multiplicative' | 'Divisive';
  /** A generator of the units mod r, which fixes the roots of unity. */
  readonly frGenerator: number;
  readonly generators: Readonly<Record<GroupName, Generator>>;
  /** Without this, hashing takes the Shallue–van de Woestijne map, which suits any curve. */
  readonly sswu?: Readonly<Record<GroupName, Sswu>>;
  /** The layout behind each format's name. The first of each kind is the default. */
  readonly formats: {
    readonly points: Formats<'zcash' | 'evm', PointLayout>;
    readonly gt: Formats<'noble' | 'blst', GtLayout>;
  };
  /** Whether its `bls` has `ethereum`, the suite of Ethereum's consensus layer. */
  readonly hasEthereumSuite?: true;
}
