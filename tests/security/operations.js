// Everything that the library promises to do in constant time, and to leave no trace of.
import { createCurve } from '../../js/core/curve.ts';
import * as protocols from '../../js/protocols/index.ts';

/** A curve and its protocols, on an instance of `module` that nothing else uses. */
export function freshCurve(parameters, module) {
  const curve = createCurve(parameters, module);
  return {
    ...curve,
    bls: protocols.createBls(curve),
    blind: protocols.createBlind(curve),
    ibe: protocols.createIbe(curve),
    schnorr: protocols.createSchnorr(curve),
    threshold: protocols.createThreshold(curve),
    tripartite: protocols.createTripartite(curve),
  };
}

const MESSAGE = Uint8Array.of(1, 2, 3);

// An operation takes a curve and a secret `k`, prepares its inputs, and returns the call to watch.

function groupOperations(group) {
  // The generator's value, without the table that the generator itself builds.
  const base = (c) => c[group].generator().add(c[group].identity());
  const secretPoint = (c, k) => c[group].generator().mul(k);
  const encodings = (c) =>
    c.pointFormats.flatMap((format) =>
      format === 'evm' ? [{ format }] : [true, false].map((compressed) => ({ format, compressed })),
    );
  return {
    [`${group} mul`]: (c, k) => () => base(c).mul(k).mul(k),
    [`${group} mul with a table`](c, k) {
      const point = secretPoint(c, k);
      return () => point.precompute().mul(k);
    },
    [`${group} add, sub, neg, double, equals`](c, k) {
      // For k = 1 the sum is a doubling, and the difference is the identity.
      const [p, q] = [secretPoint(c, k), base(c)];
      return () => [p.add(q), p.sub(q).isIdentity(), p.neg(), p.double(), p.equals(q)];
    },
    [`${group} toBytes`](c, k) {
      const point = secretPoint(c, k);
      return () => encodings(c).map((encoding) => point.toBytes(encoding));
    },
    [`${group} fromBytes`](c, k) {
      const point = secretPoint(c, k);
      const encoded = encodings(c).map((encoding) => [point.toBytes(encoding), encoding]);
      return () => encoded.map(([bytes, encoding]) => c[group].fromBytes(bytes, encoding));
    },
    [`${group} hashToCurve, encodeToCurve`]: (c, k) => () => [
      c[group].hashToCurve(k.toBytes(), 'tag'),
      c[group].encodeToCurve(k.toBytes(), 'tag'),
    ],
  };
}

function signing(signatures) {
  return (c, k) => () => {
    const suite = c.bls.suite({ signatures, scheme: 'aug' });
    return suite.sign(k.toBytes(), MESSAGE);
  };
}

export const OPERATIONS = {
  'Fr arithmetic': (_, k) => () => [
    k.add(k),
    k.sub(2),
    k.neg(),
    k.mul(k),
    k.inv(),
    k.div(k),
    k.pow(k),
  ],
  ...groupOperations('G1'),
  ...groupOperations('G2'),

  pairing(c, k) {
    const [p, q] = [c.G1.generator().mul(k), c.G2.generator().mul(k)];
    return () =>
      c.pairingProduct([
        [p, q.prepare()],
        [p, q],
      ]);
  },
  'GT pow, mul, div, equals'(c, k) {
    const base = c.GT.generator();
    return () => {
      const power = base.pow(k);
      return [power.pow(k), power.mul(base), power.div(base).isOne(), power.inv()];
    };
  },
  'GT encoding and compression'(c, k) {
    const element = c.GT.generator().pow(k);
    return () => [
      c.GT.fromBytes(element.toBytes()),
      c.CompressedGT.fromBytes(element.compress(2).toBytes()).decompress(),
      c.CompressedGT.fromBytes(element.compress(3).toBytes()).mul(element.compress(2)),
    ];
  },

  'key generation': (c, k) => () => c.ibe.suite.keyGen(k.toBytes()),
  'signing in G1': signing('G1'),
  'signing in G2': signing('G2'),
  'threshold split': (c, k) => () =>
    c.threshold.split(c.ibe.suite, k.toBytes(), { threshold: 2, shares: 3 }),
  'Schnorr proof': (c, k) => () => c.schnorr.prove(c.G1.generator(), k, 'context'),
  'blind signing'(c, k) {
    const { secretKey, publicKey } = c.blind.keyPair();
    return () => {
      const { request, state } = c.blind.request(k.toBytes());
      return c.blind.finish(publicKey, state, c.blind.sign(secretKey, request));
    };
  },
  'IBE extract, encrypt and decrypt'(c, k) {
    const masterKey = c.ibe.suite.getPublicKey(k.toBytes());
    return () => {
      const key = c.ibe.extract(k.toBytes(), 'alice');
      return c.ibe.decrypt(key, c.ibe.encrypt(masterKey, 'alice', k.toBytes()));
    };
  },
};

/** Operations that also hide whether the scalar is zero, and so whether a point is the identity. */
export const HIDING_ZERO = Object.keys(OPERATIONS).filter((name) =>
  /^(G[12] (mul|add)|GT pow|pairing)/.test(name),
);

/** Operations that a check for leaks must catch. */
export const VARIABLE_TIME = {
  'G1 mulVartime': (c, k) => () => c.G1.generator().double().mulVartime(k),
  'G2 mulVartime': (c, k) => () => c.G2.generator().double().mulVartime(k),
};
