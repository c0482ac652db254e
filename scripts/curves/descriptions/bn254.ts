// BN254, the alt_bn128 of Ethereum. The maps are gnark-crypto's.
import type { Description } from '../description.js';
import { bn } from '../families.js';

export const bn254: Description = {
  name: 'bn254',
  id: 2,
  securityBits: 128,
  family: bn(4965661367192848881n),
  b: 3,
  tower: { degree: 2, uSquared: -1, xiReal: 9 },
  twist: 'Divisive',
  frGenerator: 5,
  generators: {
    G1: { x: [1], largerY: false },
    G2: {
      x: [
        0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6edn,
        0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2n,
      ],
      largerY: false,
    },
  },
  formats: {
    points: { gnark: 'GNARK_BN254', arkworks: 'ARKWORKS', evm: 'EIP_197' },
    gt: { gnark: 'GNARK', noble: 'NOBLE', arkworks: 'ARKWORKS' },
  },
};
