// Written by the build from scripts/curves/descriptions. Do not edit.
import { createCurve } from '../core/curve.js';
import { addModule } from '../core/further-module.js';
import { HASHES_128 } from '../core/hashes.js';
import { embedded } from '../generated/bls12-381/core.js';
import { proofsWasm } from '../generated/bls12-381/proofs.js';

export const curve = /* @__PURE__ */ createCurve(
  {
    name: 'bls12-381',
    id: 1,
    suiteName: 'BLS12381',
    map: 'SSWU',
    securityBits: 128,
    hashes: HASHES_128,
    p: 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaabn,
    r: 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001n,
    fpBytes: 48,
    frBytes: 32,
    g2Degree: 2,
    gtDegree: 12,
    pointFormats: ['zcash', 'gnark', 'arkworks', 'evm'],
    gtFormats: ['gnark', 'noble', 'arkworks', 'blst'],
  },
  embedded,
);

export const proofs = /* @__PURE__ */ addModule(curve, proofsWasm);
