// BLS12-377, the inner curve of Zexe's chain. The maps are gnark-crypto's.
import type { Description } from '../description.js';
import { bls12 } from '../families.js';

export const bls12_377: Description = {
  name: 'bls12-377',
  id: 3,
  securityBits: 128,
  family: bls12(0x8508c00000000001n),
  b: 1,
  tower: { degree: 2, uSquared: -5, xiReal: 0 },
  twist: 'Divisive',
  frGenerator: 22,
  generators: {
    G1: {
      x: [
        0x8848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9efn,
      ],
      largerY: true,
    },
    G2: {
      x: [
        0x18480be71c785fec89630a2a3841d01c565f071203e50317ea501f557db6b9b71889f52bb53540274e3e48f7c005196n,
        0xea6040e700403170dc5a51b1b140d5532777ee6651cecbe7223ece0799c9de5cf89984bff76fe6b26bfefa6ea16afen,
      ],
      largerY: true,
    },
  },
  sswu: {
    G1: {
      z: [5],
      degree: 2,
      a: [
        0x1ae3a4617c510ea34b3c4687866d1616212919cefb9b37e860f40fde03873fc0a0bf847bffffff8b9857ffffffffff2n,
      ],
      b: [22],
    },
    G2: {
      z: [12, 1],
      degree: 23,
      a: [
        0x152964189f4c623685ae0423eb10294ce6458c064f093208504005b37d04d5d336dc9d66a97093f84d62e778f8c82ben,
        0x735c455387ab435839e5a5dbc1a30510070300f4becac797642fe56985064e95f7d6521a1a6e71004047f835c1f957n,
      ],
      b: [
        0x19e38372e0d4bf401d2fa5f2261e1e3fc95d51a3857fc23b1385d51ea9c973a89c22148a93dff96447700bf1c3aebacn,
        0x1579ddb5c1c595b7c08c3a3cef5626143c25757c6b67d0a2677b22fc0c890d8b2b1a17895d047a98c49047069f725n,
      ],
    },
  },
  formats: {
    points: { gnark: 'ZCASH', arkworks: 'ARKWORKS' },
    gt: { gnark: 'GNARK', arkworks: 'ARKWORKS' },
  },
};
