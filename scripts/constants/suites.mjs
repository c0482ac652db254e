// What defines each map to a curve: RFC 9380's choices for BLS12-381, and gnark-crypto's for the others.
// With a degree, the map is SSWU onto y² = x³ + ax + b, followed by the dual of Vélu's isogeny to that curve.
// Without one, it is SVDW.

export const SUITES = {
  bls12_381: {
    g1: {
      z: 11,
      degree: 11,
      a: 0x144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1dn,
      b: 0x12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0n,
    },
    g2: { z: [-2, -1], degree: 3, negated: true, a: [0, 240], b: [1012, 1012] },
  },
  bn254: { g1: { z: 1 }, g2: { z: 1 } },
  bls12_377: {
    g1: {
      z: 5,
      degree: 2,
      a: 0x1ae3a4617c510ea34b3c4687866d1616212919cefb9b37e860f40fde03873fc0a0bf847bffffff8b9857ffffffffff2n,
      b: 22,
    },
    g2: {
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
  bw6_761: {
    g1: { z: 2, degree: 2, a: -15, b: -22 },
    g2: {
      z: 11,
      degree: 37,
      a: 0x10f6a7725da2bcbd3df98cd57fb04b0378eb7ff3d8fa48869b2b9ddf31d3fc46fa7c4805b5d4a79e54f495b52586a15154dca22425367989fae305ea22f0b5a4f979aa9f1d46f7cad2f21696aab503eb53485d6ccbfdedca97936b7702a7d20n,
      b: 0xe1c43bfe2767901cf467cf40adfb7afe484d0d477552a8570a117661033c8dce4d56ccf35850bb0a5c646e4433a9b0e43b8701384b604cf95ffbd668698f8bd2f2739baa20c154eb7c88974a36fb5487c4cd8a1eb00205769d93924cfb0ba0n,
    },
  },
};
