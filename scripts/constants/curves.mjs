// What defines each curve. An element of Fp2 is [c0, c1]. The generators are conventions, given as x and the sign of y.
import { horner } from './integer.mjs';

function bls12(x) {
  const r = x ** 4n - x ** 2n + 1n;
  return { p: ((x - 1n) ** 2n * r) / 3n + x, r, lambda: -(x ** 2n) };
}

function bn(x) {
  return {
    p: horner([36, 36, 24, 6, 1], x),
    r: horner([36, 36, 18, 6, 1], x),
    lambda: horner([36, 18, 6, 1], x),
  };
}

/** El Housni and Guillevic, ePrint 2020/351. */
function bw6(x) {
  const p = horner([103, -379, 250, 691, -911, -79, 623, -640, 274, 763, 73, 254, 229], x) / 9n;
  return { p, r: bls12(x).p, lambda: horner([1, -3, 3, 0, -1, 1], x) };
}

const BLS12_377_SEED = 0x8508c00000000001n;

export const CURVES = {
  bls12_381: {
    ...bls12(-0xd201000000010000n),
    b: 4,
    uSquared: -1,
    xi: [1, 1],
    twist: 'M',
    frGenerator: 7,
    g1: {
      x: 0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bbn,
      largerY: false,
    },
    g2: {
      x: [
        0x024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8n,
        0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7en,
      ],
      largerY: false,
    },
  },
  bn254: {
    ...bn(4965661367192848881n),
    b: 3,
    uSquared: -1,
    xi: [9, 1],
    twist: 'D',
    frGenerator: 5,
    g1: { x: 1, largerY: false },
    g2: {
      x: [
        0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6edn,
        0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2n,
      ],
      largerY: false,
    },
  },
  bls12_377: {
    ...bls12(BLS12_377_SEED),
    b: 1,
    uSquared: -5,
    xi: [0, 1],
    twist: 'D',
    frGenerator: 22,
    g1: {
      x: 0x008848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9efn,
      largerY: true,
    },
    g2: {
      x: [
        0x018480be71c785fec89630a2a3841d01c565f071203e50317ea501f557db6b9b71889f52bb53540274e3e48f7c005196n,
        0x00ea6040e700403170dc5a51b1b140d5532777ee6651cecbe7223ece0799c9de5cf89984bff76fe6b26bfefa6ea16afen,
      ],
      largerY: true,
    },
  },
  bw6_761: {
    ...bw6(BLS12_377_SEED),
    b: -1,
    xi: -4,
    twist: 'M',
    frGenerator: 15,
    g1: {
      x: 0x01075b020ea190c8b277ce98a477beaee6a0cfb7551b27f0ee05c54b85f56fc779017ffac15520ac11dbfcd294c2e746a17a54ce47729b905bd71fa0c9ea097103758f9a280ca27f6750dd0356133e82055928aca6af603f4088f3af66e5b43dn,
      largerY: false,
    },
    g2: {
      x: 0x0110133241d9b816c852a82e69d660f9d61053aac5a7115f4c06201013890f6d26b41c5dab3da268734ec3f1f09feb58c5bbcae9ac70e7c7963317a300e1b6bace6948cb3cd208d700e96efbc2ad54b06410cf4fe1bf995ba830c194cd025f1cn,
      largerY: false,
    },
  },
};
