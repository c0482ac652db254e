// Written by the build from scripts/curves/descriptions. Do not edit.
import { createCurve } from '../core/curve.js';
import { addModule } from '../core/further-module.js';
import { HASHES_128 } from '../core/hashes.js';
import { embedded } from '../generated/bn254/core.js';
import { proofsWasm } from '../generated/bn254/proofs.js';

export const curve = /* @__PURE__ */ createCurve(
  {
    name: 'bn254',
    id: 2,
    suiteName: 'BN254',
    map: 'SVDW',
    securityBits: 128,
    hashes: HASHES_128,
    p: 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47n,
    r: 0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001n,
    fpBytes: 32,
    frBytes: 32,
    g2Degree: 2,
    gtDegree: 12,
    pointFormats: ['gnark', 'arkworks', 'evm'],
    gtFormats: ['gnark', 'noble', 'arkworks'],
  },
  embedded,
);

export const proofs = /* @__PURE__ */ addModule(curve, proofsWasm);
