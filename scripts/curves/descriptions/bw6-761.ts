// BW6-761 (El Housni and Guillevic, 2020/351), whose r is the p of BLS12-377. The maps are
// gnark-crypto's.
import type { Description } from '../description.js';
import { bw6 } from '../families.js';
import { bls12_377 } from './bls12-377.js';

export const bw6_761: Description = {
  name: 'bw6-761',
  id: 4,
  securityBits: 128,
  family: bw6(bls12_377.family.seed),
  b: -1,
  tower: { degree: 1, xi: -4 },
  twist: 'Multiplicative',
  frGenerator: 15,
  generators: {
    G1: {
      x: [
        0x1075b020ea190c8b277ce98a477beaee6a0cfb7551b27f0ee05c54b85f56fc779017ffac15520ac11dbfcd294c2e746a17a54ce47729b905bd71fa0c9ea097103758f9a280ca27f6750dd0356133e82055928aca6af603f4088f3af66e5b43dn,
      ],
      largerY: false,
    },
    G2: {
      x: [
        0x110133241d9b816c852a82e69d660f9d61053aac5a7115f4c06201013890f6d26b41c5dab3da268734ec3f1f09feb58c5bbcae9ac70e7c7963317a300e1b6bace6948cb3cd208d700e96efbc2ad54b06410cf4fe1bf995ba830c194cd025f1cn,
      ],
      largerY: false,
    },
  },
  sswu: {
    G1: {
      z: [2],
      degree: 2,
      a: [-15],
      b: [-22],
    },
    G2: {
      z: [11],
      degree: 37,
      a: [
        0x10f6a7725da2bcbd3df98cd57fb04b0378eb7ff3d8fa48869b2b9ddf31d3fc46fa7c4805b5d4a79e54f495b52586a15154dca22425367989fae305ea22f0b5a4f979aa9f1d46f7cad2f21696aab503eb53485d6ccbfdedca97936b7702a7d20n,
      ],
      b: [
        0xe1c43bfe2767901cf467cf40adfb7afe484d0d477552a8570a117661033c8dce4d56ccf35850bb0a5c646e4433a9b0e43b8701384b604cf95ffbd668698f8bd2f2739baa20c154eb7c88974a36fb5487c4cd8a1eb00205769d93924cfb0ba0n,
      ],
    },
  },
  formats: {
    points: { gnark: 'ZCASH', arkworks: 'ARKWORKS' },
    gt: { gnark: 'GNARK', arkworks: 'ARKWORKS' },
  },
};
