// Written by the build from scripts/curves/descriptions. Do not edit.
import { createCurve } from '../core/curve.js';
import { addModule } from '../core/further-module.js';
import { HASHES_128 } from '../core/hashes.js';
import { embedded } from '../generated/bw6-761/core.js';
import { proofsWasm } from '../generated/bw6-761/proofs.js';

export const curve = /* @__PURE__ */ createCurve(
  {
    name: 'bw6-761',
    id: 4,
    suiteName: 'BW6761',
    map: 'SSWU',
    securityBits: 128,
    hashes: HASHES_128,
    p: 0x122e824fb83ce0ad187c94004faff3eb926186a81d14688528275ef8087be41707ba638e584e91903cebaff25b423048689c8ed12f9fd9071dcd3dc73ebff2e98a116c25667a8f8160cf8aeeaf0a437e6913e6870000082f49d00000000008bn,
    r: 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001n,
    fpBytes: 96,
    frBytes: 48,
    g2Degree: 1,
    gtDegree: 6,
    pointFormats: ['gnark', 'arkworks'],
    gtFormats: ['gnark', 'arkworks'],
  },
  embedded,
);

export const proofs = /* @__PURE__ */ addModule(curve, proofsWasm);
