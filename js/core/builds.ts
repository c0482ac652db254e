import { BUILT } from '../generated/version.js';

/** A wasm build of a curve. */
export type Backend = 'simd' | 'simd-fma' | 'limb64' | 'limb64-wide';

/** Every build, in the order that `init` prefers them. */
export const BACKENDS: readonly Backend[] = ['simd-fma', 'simd', 'limb64-wide', 'limb64'];

/** The build that needs no `init`. */
export const DEFAULT_BACKEND: Backend = 'simd';

/** What each build needs of an engine, as an error names it. */
export const REQUIREMENTS: Readonly<Record<Backend, string>> = {
  simd: 'wasm SIMD',
  'simd-fma': 'relaxed SIMD',
  limb64: 'WebAssembly',
  'limb64-wide': 'wide arithmetic',
};

/** Imports the text form of each build that the package has of one module. */
export type Builds = { readonly [B in Backend]?: () => Promise<{ default: string }> };

/** What the build script records in a custom section of each module. */
export interface Manifest {
  readonly version: string;
  readonly curve: string;
  readonly module: string;
  readonly backend: Backend;
  /** Where the stack starts, and how far it can reach past its recorded depth. */
  readonly stack: { readonly top: number; readonly unrecorded: number };
}

/** The manifest of one of our modules, or `undefined` for any other module. */
export function readManifest(module: WebAssembly.Module): Manifest | undefined {
  const [section] = WebAssembly.Module.customSections(module, 'millerloop');
  return section && (JSON.parse(new TextDecoder().decode(section)) as Manifest);
}

/** The builds that this engine can run, in the order that `init` prefers them. */
export function supportedBackends(): Backend[] {
  if (typeof WebAssembly !== 'object') return [];
  return BACKENDS.filter((backend) => BUILT.includes(backend) && isSupported(backend));
}

/** Whether this engine has the instructions that a build uses. */
export function isSupported(backend: Backend): boolean {
  const integer = [0x42, 0]; // i64.const 0
  const vector = [...integer, 0xfd, 0x12]; // i64x2.splat
  const drop = 0x1a;
  // The operands are real, since JavaScriptCore lets unknown opcodes pass in unreachable code.
  const instructions = {
    simd: [vector, vector, 0xfd, 0xf2, 0x01, drop], // f64x2.mul
    'simd-fma': [vector, vector, vector, 0xfd, 0x87, 0x02, drop], // f64x2.relaxed_madd
    limb64: [],
    'limb64-wide': [integer, integer, 0xfc, 0x16, drop, drop], // i64.mul_wide_u
  }[backend];
  const body = [0, ...instructions.flat(), 0x0b];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const oneFunction = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0];
  const code = [10, body.length + 2, 1, body.length, ...body];
  return WebAssembly.validate(Uint8Array.of(...header, ...oneFunction, ...code));
}
