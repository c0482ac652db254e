// BLS12-381 (Bowe, 2017). The maps are those of RFC 9380.
import type { Description } from '../description.js';
import { bls12 } from '../families.js';

export const bls12_381: Description = {
  name: 'bls12-381',
  id: 1,
  securityBits: 128,
  family: bls12(-0xd201000000010000n),
  b: 4,
  tower: { degree: 2, uSquared: -1, xiReal: 1 },
  twist: 'Multiplicative',
  frGenerator: 7,
  generators: {
    G1: {
      x: [
        0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bbn,
      ],
      largerY: false,
    },
    G2: {
      x: [
        0x24aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8n,
        0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7en,
      ],
      largerY: false,
    },
  },
  sswu: {
    G1: {
      z: [11],
      degree: 11,
      a: [
        0x144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1dn,
      ],
      b: [
        0x12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0n,
      ],
    },
    G2: {
      z: [-2, -1],
      degree: 3,
      negated: true,
      a: [0, 240],
      b: [1012, 1012],
    },
  },
  formats: {
    points: { zcash: 'ZCASH', gnark: 'ZCASH', arkworks: 'ZCASH', evm: 'EIP_2537' },
    gt: { gnark: 'GNARK', noble: 'NOBLE', arkworks: 'ARKWORKS', blst: 'BLST' },
  },
  hasEthereumSuite: true,
};
