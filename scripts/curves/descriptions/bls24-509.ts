// BLS24-509, for 192 bits of security. The seed and the generators are RELIC's.
import type { Description } from '../description.js';
import { bls24 } from '../families.js';

export const bls24_509: Description = {
  name: 'bls24-509',
  id: 5,
  securityBits: 192,
  family: bls24(-(2n ** 51n) - 2n ** 28n + 2n ** 11n - 1n),
  b: 1,
  tower: { degree: 4, uSquared: -1, xiReal: 1 },
  twist: 'Divisive',
  frGenerator: 11,
  generators: {
    G1: {
      x: [
        0x118f08cec4c82dcaa9c240b50ec60aaff53da181abb24f4f1bb96c09c696da1ffb1794746cf9a0582e5ed2ecb5689c3d57a6140ee29d099619c455279c82e2d3n,
      ],
      largerY: false,
    },
    G2: {
      x: [
        0x927879267500f31e123685dfe56521992d6d0eede96f7efa385466503c9ac6bb88ba1fa43b53e8b98e9e7834feb83e1854ef3dc869fc9d41939ff7a1a3b90bbn,
        0x11382fdd19d128c8c8c5cee368ef3897d40035d21bc430b57262479dc3ea06277c7680ace462dc3780e9140845d431e550106f15748785d7796a1063cff2ca7fn,
        0x122dbc587bbf831b166c137a1d87a5b3236f3a14022bbf90ca7ed890d3fd516e5b5196c7cbb4d77f10ceb26e17a6c9b6bb259bdb5dccf3a5c4bd8cda65154e75n,
        0xeff036115647bc93867f07af4b118021e1a6f14b13133571643b1066e1528811644e97e22cc6b9da44b6bba7d573230e4744d30aa22dd5c826606f4770590b2n,
      ],
      largerY: true,
    },
  },
  formats: {
    points: { gnark: 'ZCASH', arkworks: 'ARKWORKS' },
    gt: { gnark: 'GNARK', arkworks: 'ARKWORKS' },
  },
};
