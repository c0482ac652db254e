// Written by the build from scripts/curves/descriptions. Do not edit.
import { createCurve } from '../core/curve.js';
import { addModule } from '../core/further-module.js';
import { HASHES_128 } from '../core/hashes.js';
import { embedded } from '../generated/bls12-377/core.js';
import { proofsWasm } from '../generated/bls12-377/proofs.js';

export const curve = /* @__PURE__ */ createCurve(
  {
    name: 'bls12-377',
    id: 3,
    suiteName: 'BLS12377',
    map: 'SSWU',
    securityBits: 128,
    hashes: HASHES_128,
    p: 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001n,
    r: 0x12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001n,
    fpBytes: 48,
    frBytes: 32,
    g2Degree: 2,
    gtDegree: 12,
    pointFormats: ['gnark', 'arkworks'],
    gtFormats: ['gnark', 'arkworks'],
  },
  embedded,
);

export const proofs = /* @__PURE__ */ addModule(curve, proofsWasm);
